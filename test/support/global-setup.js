import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { join, resolve } from 'node:path';

/** Making an embedded database takes seconds and copying one does not, so two are kept. */
export default async function keepTemplates({ rootDir }) {
  await import('../../scripts/make-empty-database.mjs');
  const { migrate, shippedMigrations } = await import('../../dist/platform/database/migrate.js');
  const { openEmbedded } = await import('../../dist/platform/database/embedded.js');
  const { dependencies } = JSON.parse(readFileSync(join(rootDir, 'package.json'), 'utf8'));
  const cache = resolve(rootDir, 'node_modules/.cache/headtable');
  mkdirSync(cache, { recursive: true });

  const empty = join(cache, `pglite-${dependencies['@electric-sql/pglite']}`);
  await keep(empty, async (folder) => (await openEmbedded(folder)).close());

  const schema = createHash('sha1').update(JSON.stringify(shippedMigrations())).digest('hex');
  const migrated = `${empty}-${schema}`;
  await keep(migrated, async (folder) => {
    cpSync(empty, folder, { recursive: true });
    const database = await openEmbedded(folder);
    await migrate(database.pool);
    await database.pool.query('ALTER SYSTEM SET synchronous_commit = off');
    await database.close();
  });
  Object.assign(process.env, { TEST_EMPTY_DATABASE: empty, TEST_MIGRATED_DATABASE: migrated });
}

async function keep(template, make) {
  if (existsSync(template)) return;
  const unfinished = mkdtempSync(`${template}-`);
  await make(unfinished);
  // Another run may have made it meanwhile.
  if (existsSync(template)) rmSync(unfinished, { recursive: true });
  else renameSync(unfinished, template);
}
