// Runs initdb at build time. It takes 750 MB, which a small server does not have at its first start.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { create } from 'tar';
import { EMPTY_DATABASE } from '../dist/platform/database/data-folder.js';

if (!existsSync(EMPTY_DATABASE)) {
  const folder = mkdtempSync(join(tmpdir(), 'headtable-initdb-'));
  await (await PGlite.create(folder)).close();
  await create({ file: EMPTY_DATABASE, cwd: folder, gzip: true, portable: true }, ['.']);
  rmSync(folder, { recursive: true });
}
