import assert from 'node:assert/strict';
import pg from 'pg';

// Straight from the tables, so that no replica's cache can vouch for a write.
const STORED = `
  SELECT concat_ws(' ', 'roll', stream_id, data ->> 'table', data #>> '{roll,number}', data #>> '{roll,id}') AS entry
  FROM events WHERE type = 'RollThrown'
  UNION ALL
  SELECT concat_ws(' ', 'bunko', data ->> 'nightId', data ->> 'table') FROM events WHERE type = 'BunkoThrown'
  UNION ALL
  SELECT 'player ' || id FROM players WHERE name = 'Latecomer'
  UNION ALL
  SELECT 'news of ' || players.id FROM events JOIN players ON players.id::text = data ->> 'playerId'
  WHERE type = 'PlayerAdded' AND name = 'Latecomer'`;

/** What must be stored for each acknowledged write. */
export function entriesOf({ night, table, body }) {
  if (!night) return [`player ${body.id}`, `news of ${body.id}`];
  const roll = `roll ${night} ${table} ${body.number} ${body.id}`;
  return body.outcome === 'bunko' ? [roll, `bunko ${night} ${table}`] : [roll];
}

/** Throws unless the database holds each of these writes exactly once, and no other. */
export async function checkStored(url, writes) {
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client.query(STORED).finally(() => client.end());
  const balance = new Map();
  for (const entry of writes.flatMap(entriesOf)) balance.set(entry, (balance.get(entry) ?? 0) - 1);
  for (const { entry } of rows) balance.set(entry, (balance.get(entry) ?? 0) + 1);
  const wrong = [...balance].filter(([, surplus]) => surplus !== 0);
  assert.deepEqual(wrong.slice(0, 20), [], 'These are stored too often (+) or too seldom (-).');
}
