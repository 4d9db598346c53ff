import { expect, test } from '@jest/globals';
import type { Api } from '../../../support/api.js';
import { BunkoNight } from '../../../support/bunko-night.js';
import { foundClub } from '../../../support/club.js';
import { seeded } from '../../../support/dice.js';
import { expectEveryoneSeatedOnce } from '../../../support/seating.js';
import { useSharedServer } from '../../../support/server.js';

const server = useSharedServer();

/** Rolls until the table is done, and gives the dice that were accepted. */
async function playTable(api: Api, path: string, random: ReturnType<typeof seeded>) {
  const thrown = [];
  for (;;) {
    const dice = random.dice();
    const { status, body } = await api.try.post(`${path}/rolls`, {
      number: thrown.length + 1,
      dice,
    });
    if (status === 201) thrown.push(dice);
    else expect(body.code).toBe('table-done');
    if (body.tally.status === 'done') return thrown;
  }
}

/** Marks the score sheets from nothing but the seats and the dice. */
function mark(sheets, seats: (string | null)[], target: number, thrown: number[][]) {
  const points = [0, 0];
  let chair = 0;
  for (const dice of thrown) {
    const thrower = sheets[seats[chair] ?? seats[(chair + 2) % 4]];
    const hits = dice.filter((die) => die === target).length;
    const triple = new Set(dice).size === 1;
    if (triple) thrower[hits ? 'bunkos' : 'bunkettes']++;
    points[chair % 2] += triple ? (hits ? 21 : 5) : hits;
    if (!triple && !hits) chair = (chair + 1) % 4;
  }
  expect(points[0]).not.toBe(points[1]);
  seats.forEach((player, chair) => {
    if (player === null) return;
    sheets[player].points += points[chair % 2];
    sheets[player][points[chair % 2] > points[1 - (chair % 2)] ? 'wins' : 'losses']++;
  });
}

// At once, so that their rolls share commits.
test.concurrent.each([12, 11, 10, 9, 5, 26])(
  'a classic night of %i, posted roll by roll from all tables at once, gives the sheets and standings that its dice do',
  async (count) => {
    const club = await foundClub(server);
    const [seasonId, players] = [await club.addSeason(), await club.addPlayers(count)];
    const night = new BunkoNight(club, seasonId, await club.addNight(seasonId), players);
    await club.api.post(`${night.path}/start`, { players });
    const keys = await night.tableKeys();
    const dice = keys.map((_, table) => seeded(count * 100 + table));
    const counted = Object.fromEntries(
      players.map((id) => [id, { wins: 0, losses: 0, bunkos: 0, bunkettes: 0, points: 0 }]),
    );

    for (let round = 1; round <= 24; round++) {
      const { tables, target } = await keys[0].post(`${night.roundPath(round)}/bells`, {
        kind: 'open',
      });
      expect(target).toBe(((round - 1) % 6) + 1);
      expectEveryoneSeatedOnce(
        tables.map(({ seats }) => seats),
        players,
      );
      const thrown = await Promise.all(
        keys.map((api, index) => playTable(api, night.tablePath(index + 1, round), dice[index])),
      );
      tables.forEach(({ seats }, index) => mark(counted, seats, target, thrown[index]));
    }
    expect(await night.finish()).toMatchObject({ status: 'finished', round: 24 });

    const byPlayer = (lines) => Object.fromEntries(lines.map((line) => [line.playerId, line]));
    const sheets = await club.api.all(`${night.path}/sheets`);
    const standings = await club.api.all(`/v1/seasons/${seasonId}/standings`);
    expect(byPlayer(sheets)).toMatchObject(counted);
    expect(byPlayer(standings)).toMatchObject(counted);
    expect([sheets.length, standings.length]).toEqual([count, count]);

    const [wins, losses] = ['wins', 'losses'].map((total) =>
      sheets.reduce((sum, sheet) => sum + sheet[total], 0),
    );
    expect(wins + losses).toBe(24 * count);
    expect(Math.abs(wins - losses)).toBeLessThanOrEqual(24 * (keys.length * 4 - count));
    const order = standings.map(({ wins, bunkos, points }) => wins * 1e6 + bunkos * 1e4 + points);
    expect(standings.map(({ rank }) => rank)).toEqual(
      order.map((score) => 1 + order.filter((other) => other > score).length),
    );
    expect(await server.differences(night.id)).toEqual([]);
  },
  600_000,
);
