import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { Auditor } from '../../src/operations/auditor.js';
import { Database } from '../../src/platform/database/database.js';
import { openNight, seatedNight, startNight } from '../support/bunko-night.js';
import { createDatabase } from '../support/database.js';
import { forThisTest, headtableHere } from '../support/headtable-process.js';
import { RollingTables } from '../support/rolling-tables.js';
import { TestServer } from '../support/server.js';

async function serverOn(database) {
  forThisTest(database);
  const server = await new TestServer().start(database.env);
  forThisTest({ remove: () => server.stop() });
  const sql = (text: string) => server.app.get(Database).pool.query(text);
  const audit = async (mend: boolean) => {
    const notes = [];
    for await (const note of server.app.get(Auditor).audit({ mend })) notes.push(note);
    return { findings: notes.filter(({ type }) => type === 'finding'), ...notes.at(-1) };
  };
  return { server, sql, audit, env: database.env };
}

// Each club's feed is a stream too.
describe('verify and rebuild', () => {
  test('a damaged projection fails verify, and rebuild mends it while rolls are being posted', async () => {
    const { server, sql, env } = await serverOn(await createDatabase());
    const past = await openNight(server);
    await past.playOnPaper(1);
    await past.finish();
    const standings = () => past.api.get(`/v1/seasons/${past.seasonId}/standings`);
    const before = await standings();
    const night = await openNight(server);
    const tables = forThisTest(new RollingTables(night));
    expect(await headtableHere(['verify'], env)).toMatchObject({
      code: 0,
      stdout: 'Replayed 4 streams. Everything agrees with the events.\n',
    });

    await sql(`UPDATE player_nights SET wins = 9 WHERE player_id = '${past.players[0]}'`);
    await sql(`DELETE FROM player_nights WHERE player_id = '${night.players[0]}'`);
    await sql(`INSERT INTO table_tallies VALUES ('${night.id}', 7, 1, 'a')`);
    expect(await standings()).not.toEqual(before);

    const { code, stdout } = await headtableHere(['verify'], env);
    expect(code).toBe(1);
    expect(stdout).toContain(`${past.id} bunko-night: a row of player_nights is wrong in wins.`);
    expect(stdout).toContain(`${night.id} bunko-night: player_nights lacks a row.`);
    expect(stdout).toContain(`${night.id} bunko-night: table_tallies has a row too many.`);
    expect(await standings()).not.toEqual(before);

    expect(await headtableHere(['rebuild'], env)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Replayed 4 streams and mended 3 differences.'),
    });
    expect(await standings()).toEqual(before);
    await tables.advance();
    await tables.expectEveryRollOnce();
    expect([...tables.otherStatuses]).toEqual([]);

    await server.stop();
    expect(await headtableHere(['verify'], env)).toMatchObject({ code: 0 });
  });

  test('rows for a night that was never played are found and removed', async () => {
    const { server, sql, audit } = await serverOn(await createDatabase());
    const night = await seatedNight(server);
    const { club, seasonId } = night;
    await night.playOnPaper(1);
    const unplayed = await club.addNight(seasonId);
    await sql(`INSERT INTO table_tallies
               SELECT '${unplayed}', generate_series(1, 3), 1, 'a'`);

    expect((await audit(false)).findings).toMatchObject([
      { streamId: unplayed, detail: 'no such stream, but table_tallies has 3 rows for it.' },
    ]);
    expect(await audit(true)).toMatchObject({ found: 1, mended: 1 });
    expect(await audit(false)).toMatchObject({ found: 0 });
  });

  test.each([
    ['nothing of its stream', 'DELETE FROM streams'],
    ['an empty stream', 'UPDATE streams SET version = 0'],
  ])('a night that lost its events and has %s is left as played', async (_, damage) => {
    const { server, sql, audit } = await serverOn(await createDatabase());
    const night = await openNight(server);
    await night.playOnPaper(1);
    await night.finish();
    const standings = () => night.api.get(`/v1/seasons/${night.seasonId}/standings`);
    const before = await standings();
    await sql(`SELECT set_config('headtable.deleting_club', 'on', true);
               DELETE FROM events WHERE stream_id = '${night.id}'; ${damage} WHERE id = '${night.id}'`);

    const { mended, findings } = await audit(true);
    expect(mended).toBe(0);
    expect(findings[0]).toMatchObject({
      streamId: night.id,
      detail: expect.stringContaining('lost all its events'),
    });
    expect(await standings()).toEqual(before);
  });

  test('from the events alone, every stream of more than a page of them is rebuilt', async () => {
    const { server, sql, audit } = await serverOn(await createDatabase());
    const night = await openNight(server, { people: 4 });
    await night.roll(1, ['one', 'two']);
    for (let more = 0; more < 104; more++)
      await startNight(night.club, night.seasonId, night.players);
    const before = await night.read();

    await sql(`UPDATE streams SET version = 1 WHERE id = '${night.id}'`);
    await sql(`DELETE FROM streams WHERE id <> '${night.id}' AND id > '${randomUUID()}'`);
    await sql('TRUNCATE night_progress, table_tallies, rotation_plans, player_nights');

    const { streams, found, mended, findings } = await audit(true);
    expect([streams, mended]).toEqual([106, found]);
    expect(findings.map(({ detail }) => detail)).toContain(
      `bunko-night: its version is 1, but it has ${before.version} events.`,
    );
    expect(await audit(false)).toMatchObject({ streams: 106, found: 0 });
    expect(await night.read()).toEqual(before);
    expect(await night.roll(1, ['one'])).toMatchObject({ tally: { points: { a: 4 } } });
  });

  test('lost events and unknown games are reported, and rebuild does not paper over them', async () => {
    const { server, sql, audit } = await serverOn(await createDatabase());
    const night = await openNight(server, { people: 4 });
    const { version } = await night.roll(1, ['two', 'bunko']);
    await sql('ALTER TABLE events DISABLE TRIGGER USER');
    await sql(`DELETE FROM events WHERE stream_id = '${night.id}' AND version = ${version}`);
    const last = 'ffffffff-ffff-4fff-8fff-ffffffffffff';
    await sql(`INSERT INTO streams VALUES ('${last}', 'whist', 0)`);

    expect((await audit(true)).findings).toMatchObject([
      { mended: false, detail: expect.stringContaining(`lost 1 of its ${version} events`) },
      { mended: false, detail: expect.stringContaining('no streams of kind whist') },
    ]);
    expect((await sql('SELECT max(points) FROM player_nights')).rows).toEqual([{ max: 23 }]);
  });

  test('the admin can ask for it over HTTP, and is answered line by line', async () => {
    const { server } = await serverOn(await createDatabase());
    await openNight(server);
    const response = await fetch(`${server.url}/v1/admin/verify`, {
      method: 'POST',
      headers: { authorization: `Bearer ${server.admin.key}` },
    });
    expect(response.headers.get('content-type')).toBe('application/jsonl');
    expect(
      (await response.text())
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([
      { type: 'progress', done: 0, total: 2 },
      { type: 'summary', streams: 2, found: 0, mended: 0 },
    ]);
  });
});
