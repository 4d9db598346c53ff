// Installs and builds whatever is missing or out of date, so that one command works in a fresh clone.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const filesIn = (folder) =>
  ['.', ...readdirSync(folder, { recursive: true })].map((name) => join(folder, name));
const run = (command) => execSync(command, { stdio: 'inherit' });

// npm runs `prepare` as the last step of installing.
const installing = process.env.npm_lifecycle_event === 'prepare';
if (!installing && changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  run('npm ci --include=dev --loglevel=error');
}

// The last file that a build writes.
const builtAt = changedAt('dist/pages/assets/licences.txt');
const inputs = [
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
  'nest-cli.json',
  ...['src', 'prisma', 'scripts'].flatMap(filesIn),
];
if (inputs.some((file) => changedAt(file) > builtAt)) {
  run('npm run build');
}
