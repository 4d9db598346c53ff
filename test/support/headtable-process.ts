import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { format } from 'node:util';
import { afterEach, jest } from '@jest/globals';
import { run } from '../../src/cli/program.js';
import { ADMIN_KEY, Api, contractOf } from './api.js';
import type { Contract } from './contract.js';
import { until } from './eventually.js';
import { serverGlobals } from './import-once.js';

type Env = Record<string, string>;

export const DIST = new URL('../../dist/', import.meta.url);

// Optimising the embedded database's WebAssembly takes longer than these processes live.
const NODE_FLAGS = ['--max-old-space-size=512', '--liftoff-only'];

const cleanUps: (() => unknown)[] = [];
afterEach(async () => {
  while (cleanUps.length > 0) await cleanUps.pop()();
});

/** Removes a thing when the test ends, after everything that was made later. */
export function forThisTest<Thing extends { remove(): unknown }>(thing: Thing) {
  cleanUps.push(() => thing.remove());
  return thing;
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'headtable-test-'));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A real Node process, with no settings but those given. */
export class NodeProcess {
  stdout = '';
  stderr = '';
  /** Its exit code, or the signal that ended it. */
  readonly ended: Promise<number | string>;
  readonly child: ChildProcess;

  constructor(args: string[], env: Env = {}) {
    const { PATH, TZ } = process.env;
    this.child = spawn(process.execPath, [...NODE_FLAGS, ...args], {
      env: { PATH, TZ, ...env },
      cwd: scratchFolder(),
    });
    this.child.stdout.setEncoding('utf8').on('data', (text) => (this.stdout += text));
    this.child.stderr.setEncoding('utf8').on('data', (text) => (this.stderr += text));
    this.ended = once(this.child, 'close').then(([code, signal]) => code ?? signal);
    cleanUps.push(() => this.signal('SIGKILL'));
  }

  signal(name: NodeJS.Signals) {
    this.child.kill(name);
    return this.ended;
  }

  async prints(pattern: RegExp, seconds?: number) {
    let over = false;
    void this.ended.then(() => (over = true));
    await until(() => over || pattern.test(this.stdout), seconds);
    if (!pattern.test(this.stdout)) throw new Error(`It ended, and said: ${this.stderr}`);
    return pattern.exec(this.stdout);
  }
}

export function startHeadtable(args: string[], env?: Env) {
  return new NodeProcess([fileURLToPath(new URL('cli/main.js', DIST)), ...args], env);
}

/** Runs a command of the built package to its end. */
export async function headtable(args: string[], env?: Env) {
  const started = startHeadtable(args, env);
  return { code: await started.ended, stdout: started.stdout, stderr: started.stderr };
}

/** The same within this process, which saves seconds. Not for a command that listens for signals. */
export async function headtableHere(args: string[], env: Env) {
  const said = { stdout: '', stderr: '' };
  const spies = Object.entries({ log: 'stdout', error: 'stderr' }).map(([method, stream]) =>
    jest
      .spyOn(serverGlobals.console, method as 'log')
      .mockImplementation((...words) => (said[stream] += `${format(...words)}\n`)),
  );
  const code = await run(args, env);
  for (const spy of spies) spy.mockRestore();
  return { code, ...said };
}

/** `headtable serve` on a free port. Its keys keep working when it is started again on another. */
export class ServerProcess {
  url: string;
  contract: Contract;
  process: NodeProcess;
  readonly admin = new Api(this, ADMIN_KEY);

  constructor(readonly env: Env) {}

  async start() {
    this.process = startHeadtable(['serve'], {
      PORT: '0',
      HEADTABLE_ADMIN_KEY: ADMIN_KEY,
      ...this.env,
    });
    [, this.url] = await this.process.prints(/serving at (\S+)\n/);
    this.contract ??= await contractOf(this.url);
    return this;
  }

  /** The entries of its log so far. */
  get log() {
    const lines = this.process.stderr.split('\n').slice(0, -1);
    return lines.map((line) => JSON.parse(line));
  }
}
