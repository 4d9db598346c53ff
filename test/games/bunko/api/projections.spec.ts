import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { Database } from '../../../../src/platform/database/database.js';
import { openNight, seatedNight, startNight } from '../../../support/bunko-night.js';
import { useServer } from '../../../support/server.js';

const server = useServer();
const sql = (text: string, values?: unknown[]) => server.app.get(Database).pool.query(text, values);

test('a night has a row for each counted table, each taken seat and each player', async () => {
  const night = await openNight(server, { people: 7 });
  const where = { nightId: night.id };
  const rows = async () => ({
    tallies: await server.prisma.tableTally.findMany({ where, orderBy: { tableNumber: 'asc' } }),
    seats: await server.prisma.rotationPlan.findMany({ where }),
    players: await server.prisma.playerNight.findMany({ where }),
  });
  const opened = await rows();
  await night.roll(1, ['one', 'two']);
  expect(await rows()).toEqual(opened);
  expect([opened.tallies.length, opened.seats.length, opened.players.length]).toEqual([0, 7, 7]);

  await night.roll(1, ['bunko']);
  await night.report(2, { winner: 'b' });
  const { tallies, seats, players } = await rows();
  expect(tallies).toMatchObject([
    { round: 1, tableNumber: 1, winner: 'a', pointsA: 24, pointsB: 0, seat1: night.players[0] },
    { round: 1, tableNumber: 2, winner: 'b', pointsA: null, pointsB: null },
  ]);
  expect(players.find(({ playerId }) => playerId === night.players[0])).toMatchObject({
    wins: 1,
    bunkos: 1,
    points: 24,
  });
  const coming = (await night.round(2)).tables.flatMap(({ table, seats }) =>
    seats.flatMap((player, at) => (player ? [`${table} ${at + 1} ${player}`] : [])),
  );
  expect(
    seats
      .filter(({ round }) => round === 2)
      .map(({ tableNumber, seat, playerId }) => `${tableNumber} ${seat} ${playerId}`)
      .sort(),
  ).toEqual(coming);
});

test("the query on the architecture page gives a season's standings", async () => {
  const night = await seatedNight(server, { people: 11 });
  const { club, api, seasonId, players } = night;
  await night.playOnPaper(1, (table) => (table === 2 ? 'b' : 'a'));
  await night.playOnPaper(2);
  await api.put(`${night.path}/sheets/${players[0]}`, { wins: 1, losses: 1, bunkos: 0 });
  const [guest, idle] = await club.addPlayers(2);
  const second = await startNight(club, seasonId, [guest, ...players.slice(1, 4)]);
  await second.open();
  await second.roll(1, ['bunkette', 'bunko']);
  await api.post(`/v1/players/${guest}/merge`, { into: players[10] });
  await (await startNight(club, seasonId, players.slice(4, 8), { counted: false })).playOnPaper(1);
  await startNight(club, seasonId, [idle, ...players.slice(0, 3)]);

  const [, query] = /```sql\n([^`]+)```/.exec(await readFile('docs/architecture.md', 'utf8'));
  const { rows } = await sql(query, [seasonId]);
  const standings = await api.all(`/v1/seasons/${seasonId}/standings`);
  const byId = (one, other) => one.playerId.localeCompare(other.playerId);
  expect(rows).toHaveLength(11);
  expect(standings.toSorted(byId)).toMatchObject(rows.toSorted(byId));
  expect(rows.map(({ rank }) => rank)).toEqual(standings.map(({ rank }) => rank));
});

/** Puts the projections back into the tables of 0.1.0, and runs the migrations that lead from those. */
async function migrateFromFirstRelease() {
  await sql(`
    CREATE TABLE tallies AS SELECT night_id, round, table_number, winner,
      jsonb_build_array(seat_1, seat_2, seat_3, seat_4) AS seats, true AS counted FROM table_tallies;
    ALTER TABLE player_nights DROP COLUMN wipeouts, DROP COLUMN own_points, DROP COLUMN marks,
      DROP COLUMN points_only, DROP COLUMN unscored_rounds, DROP COLUMN moments,
      ADD COLUMN last_bunko_round int, ADD COLUMN last_bunko_order int;
    ALTER TABLE clubs DROP COLUMN words;
    DROP TABLE table_tallies, rotation_plans;
    CREATE TABLE snapshots ()`);
  for (const name of [
    '0004_bunko',
    '0009_sheets_in_pages',
    '0010_plain_projections',
    '0018_figures',
  ])
    await sql(await readFile(`prisma/migrations/${name}/migration.sql`, 'utf8'));
}

test('the migrations give the rows that a replay gives, whatever state a night was left in', async () => {
  const endings = {
    seated: () => undefined,
    'taken back': (night) => night.api.delete(`${night.path}/start`),
    'between rounds': (night) => night.playOnPaper(1),
    'in a round': async (night) => {
      await night.playOnPaper(1);
      await night.open(2);
      await night.report(2, { winner: 'a' }, 2);
    },
    reopened: async (night) => {
      await night.playOnPaper(1);
      await night.api.delete(`${night.tablePath(2)}/tally`);
    },
    corrected: async (night) => {
      const [first, second, third, fourth] = night.players;
      await night.playOnPaper(1);
      await night.report(2, { winner: 'b' });
      await night.playOnPaper(2);
      await night.api.put(`${night.tablePath()}/seats`, { seats: [fourth, second, third, first] });
      await night.report(3, { points: { a: 2, b: 9 } });
    },
    'finished without a table': async (night) => {
      await night.open();
      await night.roll(1, ['wipeout', 'wipeout', 'bunko']);
      await night.report(3, { points: { a: 4, b: 7 } });
      await night.finish({ force: true });
    },
    'rolled, undone and reseated': async (night) => {
      const [first, second, third, fourth] = night.players;
      await night.open();
      await night.roll(3, ['bunkette', 'miss', 'two', 'wipeout', 'bunkette', 'miss', 'bunkette']);
      await night.api.delete(`${night.tablePath(3)}/rolls/7`);
      await night.api.post(`${night.tablePath(2)}/turns`, {
        number: 1,
        seat: 2,
        points: 7,
        bunkettes: 1,
      });
      await night.roll(1, ['bunkette', 'one', 'bunko']);
      await night.api.put(`${night.tablePath()}/seats`, {
        seats: [fourth, second, third, first],
        keepMarks: true,
      });
      await night.open(2);
      await night.roll(2, ['one', 'bunko'], { round: 2 });
      await night.report(1, { winner: 'a' }, 2);
      await night.roll(3, ['bunkette'], { round: 2 });
    },
    'finished without a round': async (night) => {
      await night.playOnPaper(1);
      await night.open(2);
      await night.finish({ discardOpenRound: true });
    },
    'with cards': async (night) => {
      await night.playOnPaper(1);
      const [early, late] = await night.club.addPlayers(2);
      for (const player of [early, late, night.players[7]])
        await night.api.put(`${night.path}/sheets/${player}`, { wins: 2, losses: 0, bunkos: 1 });
      await night.api.delete(`${night.path}/sheets/${early}`);
    },
  };
  const ids = {};
  for (const [name, end] of Object.entries(endings)) {
    const night = await seatedNight(server, {
      people: 11,
      rules: { wipeout: true, targets: [2, 3, 4] },
    });
    await end(night);
    ids[name] = night.id;
  }
  const expectNoDifferences = async () => {
    for (const name in ids) expect([name, await server.differences(ids[name])]).toEqual([name, []]);
  };
  await expectNoDifferences();
  await migrateFromFirstRelease();
  await expectNoDifferences();
});

test('a night that has lost its events keeps its results through the migrations', async () => {
  const night = await seatedNight(server, { people: 8 });
  await night.playOnPaper(1);
  const statistics = () => night.api.get(`/v1/players/${night.players[0]}/statistics`);
  const before = await statistics();
  await sql(
    `SET LOCAL headtable.deleting_club = 'on'; DELETE FROM events WHERE stream_id = '${night.id}'`,
  );
  await migrateFromFirstRelease();
  await sql('UPDATE result_marks SET mark = gen_random_uuid()');
  expect(await statistics()).toEqual(before);
  expect(await server.prisma.tableTally.count({ where: { nightId: night.id } })).toBe(2);
});
