// Installs Headtable in an empty folder, from `npm pack`'s tarball and from a git URL, and uses it.
// The git URL gives the last commit, so changes that are not committed are only in the tarball.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { hash } from 'node:crypto';
import { on, once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual, promisify } from 'node:util';

const PATIENCE_MS = 300_000;
const HEADTABLE = './node_modules/.bin/headtable';
/** Without the caller's settings, which could lead to a real database. */
const ENV = { PATH: process.env.PATH, PORT: '0' };

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'headtable-packaging-'));

async function run(command, args, options) {
  const { stdout } = await promisify(execFile)(command, args, options);
  return stdout.trim();
}

/** Starts a command, waits for its words, uses the server, and expects a clean stop. */
async function whileRunning(cwd, args, words, use) {
  const child = spawn(HEADTABLE, args, { cwd, env: ENV, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(child, 'close');
  try {
    let output = '';
    const limits = { close: ['end'], signal: AbortSignal.timeout(PATIENCE_MS) };
    for await (const [text] of on(child.stdout, 'data', limits)) {
      if (words.test((output += text))) break;
    }
    assert.match(output, words);
    await use(/serving at (\S+)/.exec(output)[1], output);
  } finally {
    child.kill('SIGTERM');
  }
  assert.deepEqual(await ended, [0, null]);
}

/** A page, and every script and style that it names. */
async function checkPage(address) {
  const page = await fetch(address);
  assert.equal(page.status, 200, address);
  const assets = [...(await page.text()).matchAll(/(?:src|href)=["']([^"']+\.(?:js|css))\b/g)];
  assert.notEqual(assets.length, 0, `${address} names no script or style`);
  for (const [, asset] of assets) {
    const response = await fetch(new URL(asset, address));
    assert.equal(response.status, 200, asset);
    await response.arrayBuffer();
  }
}

async function install(label, source) {
  const cwd = join(scratch, label);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  await run(
    'npm',
    ['install', '--prefer-offline', '--loglevel=error', '--no-audit', '--no-fund', source],
    { cwd },
  );
}

/** The digest of each file of the installed package, by its name. No two runs of initdb give the same bytes. */
function filesOf(label) {
  const folder = join(scratch, label, 'node_modules', name);
  const files = readdirSync(folder, { recursive: true }).filter((file) =>
    statSync(join(folder, file)).isFile(),
  );
  return Object.fromEntries(
    files.map((file) => [
      file,
      file.endsWith('.tar.gz') || hash('sha256', readFileSync(join(folder, file))),
    ]),
  );
}

async function checkInstalled(label) {
  const cwd = join(scratch, label);
  const headtable = (...args) => run(HEADTABLE, args, { cwd, env: ENV });

  assert.equal(await headtable('--version'), version);
  await run(process.execPath, ['--input-type=module', '--eval', `import '${name}/client'`], {
    cwd,
  });

  await whileRunning(cwd, ['serve'], /\/desk\n/, async (url, output) => {
    const club = await fetch(`${url}/v1/clubs`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${/ht_\S+/.exec(output)[0]}`,
        'content-type': 'application/json',
      },
      body: JSON.stringify({ name: 'Maple Street', timeZone: 'America/Chicago' }),
    });
    assert.equal(club.status, 201);
    for (const page of ['/docs', '/desk']) await checkPage(url + page);
    assert.match(await headtable('backup', 'club.backup'), /^Backed up/);
  });

  await whileRunning(cwd, ['demo', '--pace', '0'], /The night is over/, (_, output) =>
    checkPage(/http\S+\/board\/\S+/.exec(output)[0]),
  );
  console.log(`Installed from ${label}, headtable serves and plays its demo.`);
}

/** The client's own package installs without the server, with its types, and has the same exports. */
async function checkClientPackage() {
  const cwd = join(scratch, 'client');
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{"type":"module"}');
  const tarball = join(scratch, await run(process.execPath, ['scripts/pack-client.mjs', scratch]));
  await run('npm', ['install', '--loglevel=error', '--no-audit', '--no-fund', tarball], { cwd });
  const installed = readdirSync(join(cwd, 'node_modules')).filter((entry) => entry[0] !== '.');
  assert.deepEqual(installed, ['eventsource-parser', `${name}-client`]);

  const listExports = `console.log(Object.keys(await import('${name}-client')).join())`;
  assert.equal(
    await run(process.execPath, ['--input-type=module', '--eval', listExports], { cwd }),
    Object.keys(await import('../dist/client/index.js')).join(),
  );
  const program = readFileSync('test/types/client.ts', 'utf8');
  writeFileSync(
    join(cwd, 'program.ts'),
    program.replace('../../src/client/index.js', `${name}-client`),
  );
  const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
  await run(resolve('node_modules/.bin/tsc'), [...options, 'program.ts'], { cwd });
  console.log(`Installed alone, ${name}-client loads and has its types.`);
}

try {
  await checkClientPackage();
  await run('npm', ['pack', '--loglevel=error', '--pack-destination', scratch]);
  const commit = await run('git', ['rev-parse', 'HEAD']);
  // Both are waited for, so that a failure of one leaves no server of the other running.
  const results = await Promise.allSettled([
    install('tarball', join(scratch, `${name}-${version}.tgz`)).then(() =>
      checkInstalled('tarball'),
    ),
    install('git', `git+${pathToFileURL('.').href}#${commit}`),
  ]);
  for (const { status, reason } of results) if (status === 'rejected') throw reason;
  if (isDeepStrictEqual(filesOf('git'), filesOf('tarball'))) {
    assert.equal(
      await run(HEADTABLE, ['--version'], { cwd: join(scratch, 'git'), env: ENV }),
      version,
    );
    console.log('Installed from git, headtable has the same files as from the tarball.');
  } else await checkInstalled('git');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
