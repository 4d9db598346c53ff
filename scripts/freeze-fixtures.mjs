// Plays a small club of both games on the built server, and freezes its backup, its own file, its event
// log and its results in test/upkeep/fixtures/<version>. Run it once for each release that changes what is
// stored. The fixtures of a version that has been released are never made again.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createClient } from '../dist/client/index.js';
import { Database } from '../dist/platform/database/database.js';
import { startServer } from '../dist/server.js';
import { readSettings } from '../dist/platform/settings.js';
import { backUp } from '../dist/operations/backup.js';
import { VERSION } from '../dist/platform/version.js';
import { playBothGames } from './fixture-club.mjs';

const folder = `test/upkeep/fixtures/${VERSION}`;
const asLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');

const settings = readSettings({
  PORT: '0',
  HEADTABLE_LOG_LEVEL: 'error',
  HEADTABLE_WEBHOOKS_ALLOW_PRIVATE: 'true',
});
const server = await startServer({ ...settings, dataDir: null });
try {
  const admin = createClient({ url: server.url, key: server.newAdminKey });
  const { api, results } = await playBothGames(admin);
  const answers = [];
  const recorder = createClient({
    ...api.connection,
    fetch: async (url, init) => {
      const response = await fetch(url, init);
      answers.push({ path: new URL(url).pathname, body: await response.clone().json() });
      return response;
    },
  });
  for (const [operation, parameters] of results) await recorder[operation](parameters);

  const database = server.app.get(Database);
  const { rows } = await database.pool.query(
    'SELECT to_json(events) AS event FROM events ORDER BY stream_id, kind, version',
  );
  const events = rows.map(({ event }) => event);

  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/club.backup`, Buffer.concat(await backUp(database).toArray()));
  const file = await api.exportClub({ club: (await api.readMe({})).clubId });
  writeFileSync(`${folder}/club.headtable`, Buffer.from(await file.arrayBuffer()));
  writeFileSync(`${folder}/events.jsonl`, asLines(events));
  writeFileSync(
    `${folder}/answers.jsonl`,
    asLines([{ organiserKey: api.connection.key }, ...answers]),
  );
  const types = [...new Set(events.map(({ type }) => type))].sort();
  console.log(`Froze ${events.length} events in ${folder}: ${types.join(', ')}.`);
} finally {
  await server.stop();
}
