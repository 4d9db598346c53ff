import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { Database } from '../../src/platform/database/database.js';
import { EventStore } from '../../src/platform/event-store/event-store.js';
import { createDatabase } from '../support/database.js';
import { forThisTest, headtableHere } from '../support/headtable-process.js';
import { TestServer } from '../support/server.js';

// Made by scripts/freeze-fixtures.mjs. If one of these fails, mend the code and not the fixture:
// clubs have backups just like it.
const FIXTURES = new URL('../upkeep/fixtures/', import.meta.url);

describe.each(readdirSync(FIXTURES))('a club frozen by version %s', (version) => {
  const file = (name: string) => fileURLToPath(new URL(`${version}/${name}`, FIXTURES));
  const linesOf = (name: string) => readFileSync(file(name), 'utf8').trimEnd().split('\n');
  const [{ organiserKey }, ...answers] = linesOf('answers.jsonl').map((line) => JSON.parse(line));

  async function restored() {
    const { env } = forThisTest(await createDatabase());
    expect(await headtableHere(['restore', file('club.backup')], env)).toMatchObject({ code: 0 });
    const server = await new TestServer().start(env);
    forThisTest({ remove: () => server.stop() });
    return { env, server, api: server.admin.withKey(organiserKey) };
  }

  /** A later version may add fields, and change none. */
  async function expectSameResults(api) {
    for (const { path, body } of answers)
      expect({ path, body: await api.get(path) }).toMatchObject({ path, body });
  }

  test('its backup gives the same results, and its unfinished night can be played on', async () => {
    const { env, api } = await restored();
    await expectSameResults(api);
    expect(await headtableHere(['verify'], env)).toMatchObject({ code: 0 });

    const { path, body } = answers.find(({ body }) => body.tables?.[0].turn);
    const roll = { number: body.tables[0].nextRoll, outcome: 'miss' };
    expect((await api.try.post(`${path}/tables/1/rolls`, roll)).status).toBe(201);
  });

  test('its corrections are in its history, with their authors', async () => {
    const { api } = await restored();
    const { clubId } = await api.get('/v1/me');
    const history = await api.all(`/v1/clubs/${clubId}/history`);
    const stored = linesOf('events.jsonl').map((line) => JSON.parse(line));
    const corrects = ({ type }) => /Voided|Undone|SeatsChanged|(Tally|Card)Withdrawn/.test(type);
    const shown = history.filter(corrects).map(({ type, by }) => [type, by.keyId]);
    expect(shown).not.toEqual([]);
    expect(shown.sort()).toEqual(
      stored
        .filter(corrects)
        .map(({ type, key_id }) => [type, key_id])
        .sort(),
    );
    expect(history.map(({ text }) => text)).toContainEqual(
      expect.stringMatching(/ changed table 2 of round 1 from 7–0 to 7–3 on /),
    );
  });

  // Clubs have had files of their own since 0.3.0.
  if (existsSync(file('club.headtable')))
    test('its own file gives the same results on another server', async () => {
      const server = await new TestServer().start(forThisTest(await createDatabase()).env);
      forThisTest({ remove: () => server.stop() });
      const bytes = readFileSync(file('club.headtable'));
      const type = { 'content-type': 'application/gzip' };
      const { body } = await server.admin.send('post', '/v1/clubs/import', bytes, type);
      await expectSameResults(server.admin.withKey(body.organiserKey));
      expect(await server.differences()).toEqual([]);
    });

  test('its event log, with nothing that was derived from it, gives the same results', async () => {
    const { env, server, api } = await restored();
    const projections = [...server.app.get(EventStore).projections.values()].flat();
    const { pool } = server.app.get(Database);
    await pool.query('ALTER TABLE events DISABLE TRIGGER USER');
    await pool.query(`TRUNCATE events, streams, ${projections.map(({ table }) => table)}`);
    const columns = 'stream_id, kind, version, type, schema_version, data, key_id, at';
    await pool.query(
      `INSERT INTO events (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::events, $1)`,
      [`[${linesOf('events.jsonl')}]`],
    );

    expect(await headtableHere(['rebuild'], env)).toMatchObject({ code: 0 });
    await expectSameResults(api);
  });
});
