// Loaded outside Jest's module loader, so that it outlives a test file.
import { rmSync } from 'node:fs';
import pg from 'pg';

/** Longer than a worker takes to reach its next file. */
const IDLE_MS = 2000;

let kept;
let idle;

/** `start` gives a server and its settings. It is called only if none is running. */
export async function take(start) {
  return (await (kept ??= start())).server;
}

export function keep() {
  clearTimeout(idle);
}

/** Jest does not say which file is a worker's last, so the server stops once no other follows. */
export function release() {
  if (!kept) return;
  idle = setTimeout(async () => {
    const last = kept;
    kept = undefined;
    const { env, server } = await last;
    await server.stop();
    await removeDatabase(env);
  }, IDLE_MS);
}

/** Takes the settings that lead to it. */
async function removeDatabase({ HEADTABLE_DATA_DIR: folder, DATABASE_URL: url }) {
  if (folder) return rmSync(folder, { recursive: true, force: true });
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client
    .query(`DROP DATABASE ${new URL(url).pathname.slice(1)} WITH (FORCE)`)
    .finally(() => client.end());
}
