import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';

/** Making an embedded database takes seconds and copying one does not, so a run makes just one. */
export default async function makeTemplate() {
  if (process.env.TEST_DATABASE_URL) return;
  const folder = mkdtempSync(join(tmpdir(), 'headtable-template-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  await (await PGlite.create(join(folder, 'pgdata'))).close();
  process.env.TEST_DATABASE_TEMPLATE = folder;
}
