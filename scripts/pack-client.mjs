// Packs the built client alone, as headtable-client-<version>.tgz in the given folder or in this one.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const { name, version, engines, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const manifest = {
  name: `${name}-client`,
  version,
  description: "A typed client for Headtable's API, for browsers and Node",
  type: 'module',
  sideEffects: false,
  engines,
  exports: { '.': { types: './dist/index.d.ts', default: './dist/index.js' } },
  dependencies: { 'eventsource-parser': dependencies['eventsource-parser'] },
};

const folder = mkdtempSync(join(tmpdir(), 'headtable-client-'));
try {
  cpSync('dist/client', join(folder, 'dist'), { recursive: true });
  cpSync('docs/client.md', join(folder, 'README.md'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
  const destination = resolve(process.argv[2] ?? '.');
  execFileSync('npm', ['pack', '--loglevel=error', '--pack-destination', destination], {
    cwd: folder,
    stdio: 'inherit',
  });
} finally {
  rmSync(folder, { recursive: true });
}
