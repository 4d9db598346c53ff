import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ADMIN_KEY = 'admin-key-for-the-benchmark';

const running = new Set();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** The built server in a process of its own. */
export async function startServer(env) {
  const child = spawn(process.execPath, ['dist/cli/main.js', 'serve'], {
    // The limiter is left on, so that its cost is counted, but set out of reach.
    env: {
      PORT: '0',
      HEADTABLE_ADMIN_KEY: ADMIN_KEY,
      HEADTABLE_RATE_LIMIT: '1000000',
      HEADTABLE_LOG_LEVEL: 'warn',
      HEADTABLE_WEBHOOKS_ALLOW_PRIVATE: 'true',
      ...env,
    },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  running.add(child);
  const exited = once(child, 'exit').then(() => running.delete(child));

  const port = await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => {
      const address = /http:\/\/127\.0\.0\.1:(\d+)/.exec(text);
      if (address) resolve(Number(address[1]));
    });
    exited.then(() => reject(new Error('The server did not start.')));
  });

  return {
    port,
    /** The most memory that it has held at once, in MB. Linux keeps count. */
    peakMemory: () =>
      /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1] * 1.024e-3,
    stop: (signal = 'SIGTERM') => {
      child.kill(signal);
      return exited;
    },
  };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'headtable-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Takes every club's webhooks, so that the roll cases pay for them. */
export async function startReceiver() {
  const server = createServer((request, response) => {
    request.resume().on('end', () => response.writeHead(204).end());
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  server.on('connection', (socket) => socket.unref());
  return { url: `http://127.0.0.1:${server.address().port}/` };
}
