import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { expectInvalid, expectProblem } from '../../../support/api.js';
import { BunkoNight, openNight, seatedNight } from '../../../support/bunko-night.js';
import { foundClub } from '../../../support/club.js';
import { createDatabase } from '../../../support/database.js';
import { expectEveryoneSeatedOnce } from '../../../support/seating.js';
import { TestServer, useSharedServer } from '../../../support/server.js';

const server = useSharedServer();

async function scheduledNight(people: number, season = {}, details = {}) {
  const club = await foundClub(server);
  const seasonId = await club.addSeason(season);
  const night = new BunkoNight(
    club,
    seasonId,
    await club.addNight(seasonId, details),
    await club.addPlayers(people),
  );
  return { night, start: (body) => club.api.try.post(`${night.path}/start`, body) };
}

describe('starting a night', () => {
  test('draws the seats of round 1, and of no other', async () => {
    const { night, start } = await scheduledNight(10);
    await expectProblem(night.api.try.get(night.roundPath()), 404, 'not-found');
    const { status, body } = await start({ players: night.players });
    expect([status, body.players.length]).toEqual([200, 10]);
    expect(body).toMatchObject({ status: 'playing', round: 0, version: 1, warnings: [] });

    const round = await night.round();
    expect(round).toMatchObject({
      number: 1,
      quarter: 1,
      target: 1,
      status: 'seated',
      locked: false,
      bell: null,
    });
    expect(round.tables[0]).toMatchObject({ status: 'waiting', turn: null, nextRoll: 1 });
    expectEveryoneSeatedOnce(
      round.tables.map(({ seats }) => seats),
      night.players,
    );
    await expectProblem(night.api.try.get(night.roundPath(2)), 404, 'not-found');
  });

  test('again keeps the first draw, and a different start is refused', async () => {
    const { night, start } = await scheduledNight(12);
    await start({ players: night.players });
    const round = await night.round();
    expect((await start({ players: night.players.toReversed() })).status).toBe(200);
    await expectProblem(start({ players: night.players.slice(1) }), 409, 'already-started');
    expect(await night.round()).toEqual(round);
  });

  test("freezes its rules, the night's over the season's", async () => {
    const { night, start } = await scheduledNight(
      4,
      { rules: { preset: 'head-table', goal: 23 } },
      { rules: { quarters: 1 } },
    );
    const { rules } = (await start({ players: night.players })).body;
    expect(rules).toMatchObject({ goal: 23, quarters: 1, bell: 'head-table', bunkoPoints: 21 });

    await night.api.patch(`/v1/seasons/${night.seasonId}`, { rules: { bunkoPoints: 50 } });
    await expectProblem(
      night.api.try.patch(night.path, { rules: { goal: 5 } }),
      409,
      'already-started',
    );
    await night.open();
    expect((await night.roll(1, ['bunko'])).tally).toMatchObject({
      status: 'playing',
      points: { a: 21 },
    });
    expect((await night.read()).rules).toEqual(rules);
  });

  test('warns when more than six tables may ring', async () => {
    const { night, start } = await scheduledNight(25);
    const { warnings } = (await start({ players: night.players })).body;
    expect(warnings).toEqual([
      { code: 'short-rounds', detail: expect.stringContaining('head-table') },
    ]);
  });

  test('is refused, and records nothing, for the wrong people or seats', async () => {
    const { night, start } = await scheduledNight(4);
    const [a, b, c, d] = night.players;
    const stranger = await (await foundClub(server)).addPlayer();

    expect(
      (await expectProblem(start({ players: [a, stranger] }), 404, 'not-found')).detail,
    ).toContain(stranger);
    await expectInvalid(start({ players: [a] }), '/players');
    await expectInvalid(start({ players: [a, b, a] }), '/players/2');
    await expectInvalid(
      start({ players: Array.from({ length: 2001 }, () => randomUUID()) }),
      '/players',
    );
    await expectInvalid(start({}), '/players');
    await expectInvalid(start({ tables: [[a, b, c]] }), '/tables/0');
    for (const tables of [
      [[a, b, c, a]],
      [[a, null, c, null]],
      [
        [a, b, null, null],
        [c, d, null, null],
      ],
    ]) {
      await expectProblem(start({ tables }), 409, 'invalid-seating');
    }
    await night.api.patch(night.path, { cancelled: true });
    await expectProblem(start({ players: night.players }), 409, 'night-not-playing');
    expect(await night.events()).toEqual([]);
  });

  test('seats 2,000 people, who play a round and move on', async () => {
    const { night, start } = await scheduledNight(0, { rules: { preset: 'head-table' } });
    const players = Array.from({ length: 2000 }, () => randomUUID());
    await server.prisma.player.createMany({
      data: players.map((id) => ({ id, clubId: night.club.id, name: id })),
    });
    await start({ players });
    await night.open();
    await night.roll(500, ['miss', 'two']);
    await night.roll(1, ['bunko']);

    expectEveryoneSeatedOnce(
      (await night.open(2, { force: true })).tables.map(({ seats }) => seats),
      players,
    );
    const late = await night.club.addPlayer();
    await expectProblem(
      night.api.try.put(`${night.path}/players/${late}`),
      409,
      'too-many-players',
    );
    expect(await night.api.all(`${night.path}/sheets`)).toHaveLength(2000);
    expect(await server.differences(night.id)).toEqual([]);
  });
});

describe('table keys', () => {
  test('come with the address of a scorepad, and a repeat shows no secret', async () => {
    const night = await seatedNight(server, { people: 5 });
    const make = (body) => night.api.try.post(`${night.path}/table-keys`, body);
    const id = randomUUID();
    const [first, again] = [await make({ id }), await make({ id })];

    const { key } = first.body.items[1];
    expect(first.body.items[1]).toMatchObject({
      table: 2,
      url: `${server.url}/table/${night.id}/2#key=${key}`,
    });
    expect([first.status, again.status]).toEqual([201, 200]);
    expect(again.body.items).toEqual(
      first.body.items.map((item) => ({ ...item, key: null, url: null })),
    );
    await make({});
    expect(await night.api.all(`${night.path}/table-keys`)).toHaveLength(4);
    expect(await night.api.withKey(key).get('/v1/me')).toMatchObject({
      role: 'table',
      nightId: night.id,
      table: 2,
    });
  });

  test('write for their own table, and read their own night', async () => {
    const night = await openNight(server);
    const [, second] = await night.tableKeys();
    const roll = (table: number) =>
      second.try.post(`${night.tablePath(table)}/rolls`, { number: 1, outcome: 'one' });
    expect((await roll(2)).status).toBe(201);
    await expectProblem(roll(1), 403, 'forbidden');
    expect((await second.get(night.tablePath(1))).table).toBe(1);
    await expectProblem(
      second.try.get(`/v1/nights/${await night.club.addNight(night.seasonId)}`),
      403,
      'forbidden',
    );
  });

  test.each([
    ['any-table', 1, 201, 201],
    ['any-table', 2, 403, 201],
    ['head-table', 2, 403, 403],
    ['by-hand', 1, 201, 201],
    ['by-hand', 2, 403, 403],
  ])(
    'under the bell rule %s, table %i gets %i for the opening bell and %i for the closing',
    async (bell, table, open, close) => {
      const night = await seatedNight(server, { people: 8, rules: { bell } });
      const api = (await night.tableKeys())[table - 1];
      const ring = async (kind: string) =>
        (await api.try.post(`${night.roundPath()}/bells`, { kind })).status;
      expect(await ring('open')).toBe(open);
      await night.open();
      expect(await ring('close')).toBe(close);
    },
  );
});

describe('finishing a night', () => {
  const underWay = async () => {
    const night = await seatedNight(server, { people: 8 });
    await night.playOnPaper(1);
    await night.open(2);
    await night.roll(1, ['bunko'], { round: 2 });
    return night;
  };
  const roundsPlayed = async (night: BunkoNight) =>
    (await night.api.all(`${night.path}/sheets`)).map(({ rounds }) => rounds.length).sort();

  test('early locks its last round, and seats no other', async () => {
    const night = await seatedNight(server, { people: 4 });
    await night.playOnPaper(1);
    const finished = await night.finish();
    expect(finished).toMatchObject({ status: 'finished', round: 1 });
    expect(await night.finish()).toEqual(finished);
    expect((await night.round()).locked).toBe(true);
    await expectProblem(night.api.try.get(night.roundPath(2)), 404, 'not-found');
  });

  test('needs a word on a round under way', async () => {
    const night = await underWay();
    expect(
      (await expectProblem(night.api.try.post(`${night.path}/finish`), 409, 'round-not-settled'))
        .detail,
    ).toContain('table 2');
    await expectInvalid(
      night.api.try.post(`${night.path}/finish`, { force: true, discardOpenRound: true }),
      '/force',
    );
  });

  test('by force keeps the tables that were done', async () => {
    const night = await underWay();
    await night.finish({ force: true });
    expect((await night.round(2)).tables.map(({ status }) => status)).toEqual([
      'done',
      'unreported',
    ]);
    expect(await roundsPlayed(night)).toEqual([1, 1, 1, 1, 2, 2, 2, 2]);
  });

  test('can drop the round under way, whose rolls stay in the log', async () => {
    const night = await underWay();
    expect((await night.finish({ discardOpenRound: true })).round).toBe(1);
    expect(await roundsPlayed(night)).toEqual([1, 1, 1, 1, 1, 1, 1, 1]);
    expect((await night.events()).filter(({ type }) => type === 'RollThrown')).toHaveLength(1);
  });
});

test('the server can be restarted in mid-round, and play goes on', async () => {
  const database = await createDatabase();
  const own = await new TestServer().start(database.env);
  try {
    const night = await openNight(own, { people: 8 });
    const [headTable] = await night.tableKeys();
    await night.roll(1, ['two', 'miss', 'one']);
    await night.roll(2, ['one']);
    const before = await night.round();

    await own.stop();
    await own.start(database.env);

    expect(await night.round()).toEqual(before);
    const roll = (entry) => headTable.try.post(`${night.tablePath()}/rolls`, entry);
    expect((await roll({ number: 3, outcome: 'one' })).status).toBe(200);
    expect((await roll({ number: 4, outcome: 'bunko' })).body).toMatchObject({
      tally: { points: { a: 2, b: 22 } },
      roundStatus: 'settled',
    });
  } finally {
    await own.stop();
    await database.remove();
  }
});
