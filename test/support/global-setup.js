import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Making an embedded database takes seconds and copying one does not, so an empty one is kept. */
export default async function keepTemplate({ rootDir }) {
  const { dependencies } = JSON.parse(readFileSync(join(rootDir, 'package.json'), 'utf8'));
  const cache = resolve(rootDir, 'node_modules/.cache/headtable');
  const template = join(cache, `pglite-${dependencies['@electric-sql/pglite']}`);
  process.env.TEST_DATABASE_TEMPLATE = template;
  if (existsSync(template)) return;

  mkdirSync(cache, { recursive: true });
  const unfinished = mkdtempSync(`${template}-`);
  const { PGlite } = await import('@electric-sql/pglite');
  await (await PGlite.create(join(unfinished, 'pgdata'))).close();
  // Another run may have made it meanwhile.
  if (existsSync(template)) rmSync(unfinished, { recursive: true });
  else renameSync(unfinished, template);
}
