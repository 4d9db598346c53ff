import { createHash, randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chmod, mkdtemp, readdir, realpath, rename, rm, symlink } from 'node:fs/promises';
import { type Server, type Socket, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { SetupError } from '../settings.js';

// Two processes on one embedded database silently lose rows. The lock is a socket in the folder:
// it answers for exactly as long as its process lives, which a stored process id cannot promise.

const LOCK_NAME = /^(\d+)-[0-9a-f]{12}\.lock$/;
/** A socket's address holds 104 bytes on macOS, and a longer one is cut without a word. */
const MAX_ADDRESS_BYTES = 100;
/** Enough for rivals to fall out of step, and for a killed process to be cleared away. */
const TRIES = 6;

export class FolderInUse extends SetupError {}

export interface FolderLock {
  /** Hands over each process that calls the holder from now on. Until then they are hung up on. */
  answer(onCall: (socket: Socket) => void): void;
  release(): Promise<void>;
}

export function lockFolder(folder: string): Promise<FolderLock> {
  return process.platform === 'win32' ? lockWithPipe(folder) : lockWithSocket(folder);
}

/** A connection to the process that holds the folder, or null if none does. */
export async function callHolder(folder: string): Promise<Socket | null> {
  if (process.platform === 'win32') return call(await pipeOf(folder));
  for (const name of await locksIn(folder)) {
    const socket = await withAddress(folder, name, call);
    if (socket) return socket;
  }
  return null;
}

/** Each claimant shows itself before it looks for others, so of two, at least one sees the other. */
async function lockWithSocket(folder: string): Promise<FolderLock> {
  for (let tries = 1; ; tries++) {
    const name = `${process.pid}-${randomBytes(6).toString('hex')}.lock`;
    // Under its real name only once it answers, or a rival would clear it away as dead.
    const server = await withAddress(folder, `${name}~`, listen);
    await chmod(join(folder, `${name}~`), 0o600);
    await rename(join(folder, `${name}~`), join(folder, name));
    const lock = lockOn(server, join(folder, name));

    const rival = await liveRival(folder, name);
    if (rival === undefined) return lock;
    await lock.release();
    if (tries === TRIES) {
      const pid = String(LOCK_NAME.exec(rival)?.[1]);
      throw new FolderInUse(`${folder} is in use by another Headtable (process ${pid}).`);
    }
    await pause(randomInt(10, 150));
  }
}

async function liveRival(folder: string, own: string): Promise<string | undefined> {
  for (const name of await locksIn(folder)) {
    if (name === own) continue;
    // One that cannot be called, such as another user's, may well be alive.
    const socket = await withAddress(folder, name, call).catch(() => undefined);
    socket?.destroy();
    if (socket !== null) return name;
    await rm(join(folder, name), { force: true });
  }
  return undefined;
}

/** Windows has no sockets in folders, but gives a pipe's name to one process at a time. */
async function lockWithPipe(folder: string): Promise<FolderLock> {
  try {
    return lockOn(await listen(await pipeOf(folder)));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new FolderInUse(`${folder} is in use by another Headtable.`);
  }
}

async function pipeOf(folder: string): Promise<string> {
  const path = (await realpath(folder)).toLowerCase();
  return `\\\\.\\pipe\\headtable-${createHash('sha256').update(path).digest('hex')}`;
}

function lockOn(server: Server, file?: string): FolderLock {
  return {
    answer: (onCall) => server.removeAllListeners('connection').on('connection', onCall),
    release: async () => {
      server.close();
      if (file !== undefined) await rm(file, { force: true });
    },
  };
}

async function locksIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => LOCK_NAME.test(name));
}

async function listen(address: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(address), 'listening');
  return server;
}

async function call(address: string): Promise<Socket | null> {
  const socket = connect(address);
  try {
    await once(socket, 'connect');
    // Whoever goes on to use the socket adds a listener of their own.
    return socket.on('error', () => undefined);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ECONNREFUSED' || code === 'ENOENT') return null;
    throw error;
  }
}

/** Reaches a socket in a deep folder through a short link. */
async function withAddress<Result>(
  folder: string,
  name: string,
  use: (address: string) => Promise<Result>,
): Promise<Result> {
  if (Buffer.byteLength(join(folder, name)) <= MAX_ADDRESS_BYTES) return use(join(folder, name));
  const shortcut = await mkdtemp(join(tmpdir().length > 50 ? '/tmp' : tmpdir(), 'ht'));
  try {
    await symlink(await realpath(folder), join(shortcut, 'd'));
    return await use(join(shortcut, 'd', name));
  } finally {
    await rm(shortcut, { recursive: true });
  }
}
