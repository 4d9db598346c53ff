import { describe, expect, test } from '@jest/globals';
import { Database } from '../../../../src/platform/database/database.js';
import { EventStore } from '../../../../src/platform/event-store/event-store.js';
import { expectInvalid, expectProblem } from '../../../support/api.js';
import { type BunkoNight, openNight } from '../../../support/bunko-night.js';
import { useSharedServer } from '../../../support/server.js';

const server = useSharedServer();
const sql = (text: string, values?: unknown[]) => server.app.get(Database).pool.query(text, values);

const misses = (count: number, first = 1) => ({
  rolls: Array.from({ length: count }, (_, index) => ({ number: first + index, outcome: 'miss' })),
});

/** Another night with the same log, as version 0.1.0 would have stored it. */
async function asOldNight(night: BunkoNight) {
  const id = await night.club.addNight(night.seasonId);
  await sql(
    'INSERT INTO streams (id, kind, version) SELECT $2, kind, version FROM streams WHERE id = $1',
    [night.id, id],
  );
  await sql(
    `INSERT INTO events (stream_id, kind, version, type, schema_version, data, key_id, at)
     SELECT $2, kind, version, type, 1, CASE WHEN type LIKE 'Ro%' THEN data - 'playerId' - 'winners' ELSE data END, key_id, at
     FROM events WHERE stream_id = $1`,
    [night.id, id],
  );
  await server.app.get(EventStore).audit({ kind: 'bunko-night', id }, { mend: true });
  return `/v1/nights/${id}`;
}

test('events say who threw, what an undo left and who won, also those that were stored without', async () => {
  const night = await openNight(server, { people: 7 });
  const [first, second, third, fourth, , sixth] = night.players;
  await night.api.post(`${night.tablePath(2)}/rolls/batch`, misses(999));
  await night.roll(2, ['two']);
  await night.roll(1, ['one', 'two']);
  await night.api.put(`${night.tablePath()}/seats`, { seats: [second, first, third, fourth] });
  await night.api.delete(`${night.tablePath()}/rolls/2`);
  await night.roll(1, ['bunko']);

  const events = await night.events();
  expect(events.slice(1001).filter(({ type }) => /^Roll|Settled/.test(type))).toMatchObject([
    { data: { seat: 4, playerId: sixth } },
    { data: { playerId: first } },
    { data: { playerId: first } },
    { type: 'RollVoided', data: { playerId: second, teamPoints: { a: 1, b: 0 } } },
    { data: { playerId: second } },
    {
      type: 'RoundSettled',
      data: {
        winners: [
          { table: 1, winner: 'a', playerIds: [second, third] },
          { table: 2, winner: 'b', playerIds: [sixth] },
        ],
      },
    },
  ]);
  const old = await asOldNight(night);
  expect(await night.api.all(`${old}/events`)).toEqual(events);
  expect(await night.api.all(`${old}/events?types=RoundSettled`)).toEqual(
    events.filter(({ type }) => type === 'RoundSettled'),
  );
});

describe('a night as of a version', () => {
  test('is found on either side of a checkpoint, in any order, and not past its own', async () => {
    const night = await openNight(server, { people: 4 });
    for (const first of [1, 1001])
      await night.api.post(`${night.tablePath()}/rolls/batch`, misses(1000, first));
    const asOf = (version: number, path = night.tablePath()) =>
      night.api.try.get(`${path}?asOfVersion=${version}`);
    for (const version of [2001, 999, 1000, 2000, 2, 1500, 2002])
      expect((await asOf(version)).body).toMatchObject({ version, nextRoll: version - 1 });

    await expectInvalid(asOf(2003), '/asOfVersion');
    await expectProblem(asOf(0), 404, 'not-found');
    expect((await asOf(0, `${night.path}/rounds`)).body.items).toEqual([]);
  });

  test('is what its sheets are downloaded as', async () => {
    const night = await openNight(server, { people: 4 });
    const download = async (query = '') =>
      (await night.api.try.get(`${night.path}/sheets.csv${query}`)).text;
    const { version } = await night.roll(1, ['bunko']);
    const then = await download();
    await night.playOnPaper(2);
    expect(await download()).not.toBe(then);
    expect(await download(`?asOfVersion=${version}`)).toBe(then);
  });

  test('lists the rounds that were played, and the one that is seated', async () => {
    const night = await openNight(server, { people: 4 });
    await night.roll(1, ['bunko']);
    expect(await night.api.all(`${night.path}/rounds`)).toEqual([
      await night.round(1),
      await night.round(2),
    ]);
  });
});

test("the club's feed has a night's news, and nothing of an ordinary roll", async () => {
  const night = await openNight(server, { people: 4 });
  const [nightId, [first, second]] = [night.id, night.players];
  const at = { nightId, round: 1, table: 1 };
  await night.roll(1, ['two', 'bunko']);
  await night.api.delete(`${night.tablePath()}/rolls/2`);
  await night.api.post(`${night.tablePath()}/turns`, { number: 3, seat: 2, points: 42, bunkos: 2 });
  await night.report(1, { winner: 'b' });
  await night.finish();
  await night.report(1, { winner: 'a' });
  await night.api.put(`${night.path}/sheets`, {
    cards: [first, second].map((playerId) => ({ playerId, wins: 1, losses: 0, bunkos: 0 })),
  });

  const news = (await night.api.all(`${night.club.path}/events`)).map(({ type, data }) => [
    type,
    data,
  ]);
  expect(news.slice(news.findIndex(([type]) => type === 'NightStarted'))).toMatchObject([
    ['NightStarted', { nightId }],
    ['BunkoThrown', { ...at, playerId: first }],
    ['RoundSettled', { nightId, round: 1 }],
    ['BunkoTakenBack', { ...at, playerId: first }],
    ['BunkoThrown', { ...at, playerId: second }],
    ['BunkoThrown', { ...at, playerId: second }],
    ['RoundSettled', { nightId, round: 1 }],
    ['NightFinished', { nightId }],
    ['ResultsCorrected', { nightId }],
    ['ResultsCorrected', { nightId }],
  ]);
});

test('wipeouts are counted for each player', async () => {
  const night = await openNight(server, { people: 7, rules: { wipeout: true, targets: [2] } });
  const [first, second, third, fourth, fifth, sixth] = night.players;
  await night.roll(1, ['wipeout', 'wipeout', 'wipeout']);
  await night.api.delete(`${night.tablePath()}/rolls/3`);
  await night.api.put(`${night.tablePath()}/seats`, { seats: [fourth, second, third, first] });
  await night.roll(2, ['wipeout', 'wipeout', 'miss', 'wipeout', 'one']);
  await night.roll(1, ['bunko']);
  await night.open(2);
  await night.roll(1, ['wipeout'], { round: 2 });
  await night.api.put(`${night.path}/sheets/${fifth}`, { wins: 1, losses: 0, bunkos: 0 });

  const expected = [0, 1, 0, 1, null, 2, 0];
  expect((await night.api.all(`${night.path}/sheets`)).map(({ wipeouts }) => wipeouts)).toEqual(
    expected,
  );
  expect(await server.differences(night.id)).toEqual([]);

  await night.api.patch(night.path, {
    prizes: [{ name: 'Most wipeouts', by: 'most-wipeouts', share: 1 }],
  });
  await night.finish({ discardOpenRound: true });
  expect((await night.api.get(`${night.path}/prizes`)).items[0].winners).toMatchObject([
    { playerId: sixth },
  ]);
});
