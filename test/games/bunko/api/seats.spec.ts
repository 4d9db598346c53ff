import { describe, expect, test } from '@jest/globals';
import { seatInOrder } from '../../../../src/games/bunko/rules/seating.js';
import { expectProblem } from '../../../support/api.js';
import { type BunkoNight, openNight, seatedNight } from '../../../support/bunko-night.js';
import { expectEveryoneSeatedOnce } from '../../../support/seating.js';
import { useSharedServer } from '../../../support/server.js';

const server = useSharedServer();

const seatsIn = async (night: BunkoNight, round: number) =>
  (await night.round(round)).tables.map(({ seats }) => seats);

describe('wrong chairs', () => {
  test('are put right, and marks and results follow the seats', async () => {
    const night = await openNight(server, { people: 4 });
    const [a, b, c, d] = night.players;
    await night.roll(1, ['bunko']);
    const { tally } = await night.api.put(`${night.tablePath()}/seats`, { seats: [b, a, c, d] });

    expect(tally).toMatchObject({ seats: [b, a, c, d], winner: 'a' });
    expect(await night.sheet(b)).toMatchObject({ wins: 1, bunkos: 1 });
    expect(await night.sheet(a)).toMatchObject({ losses: 1, bunkos: 0 });
    const [next] = await seatsIn(night, 2);
    expect(next[(next.indexOf(b) + 2) % 4]).not.toBe(c);
  });

  test('must hold the same four, with no ghosts as partners', async () => {
    const night = await openNight(server, { people: 5 });
    const [a, , , d, e] = night.players;
    for (const seats of [
      [a, e, null, null],
      [d, null, e, null],
      [d, d, null, null],
    ]) {
      await expectProblem(
        night.api.try.put(`${night.tablePath(2)}/seats`, { seats }),
        409,
        'invalid-seating',
      );
    }
  });
});

describe('seats set by hand', () => {
  test('outlast a reopened round, and are dropped when a winner changes', async () => {
    const night = await openNight(server, { people: 8 });
    await night.roll(2, ['one', 'miss']);
    await night.roll(1, ['bunko']);
    const tables = seatInOrder(night.players.toReversed());
    await night.api.put(`${night.roundPath(2)}/seating`, { tables });

    await night.roll(2, ['one', 'miss'], { beforeBell: true });
    await night.roll(2, ['two']);
    expect(await seatsIn(night, 2)).toEqual(tables);
    await night.report(2, { winner: 'b' });
    expect((await seatsIn(night, 2))[0].sort()).toEqual(
      [0, 2, 5, 7].map((index) => night.players[index]).sort(),
    );
  });

  test('hold even if they are the seats that had been worked out', async () => {
    const night = await seatedNight(server, { people: 4 });
    const [a, b, c, d] = night.players;
    await night.playOnPaper(1);
    const tables = await seatsIn(night, 2);
    await night.api.put(`${night.roundPath(2)}/seating`, { tables });
    await night.api.put(`${night.tablePath()}/seats`, { seats: [c, b, a, d] });
    expect(await seatsIn(night, 2)).toEqual(tables);
  });

  test('correct who sat where in a locked round, with its reported marks, and no later round', async () => {
    const night = await openNight(server, { people: 8 });
    const [a, b, c, d, e, f, g, h] = night.players;
    await night.report(1, { winner: 'a', bunkos: { [a]: 1 } });
    await night.report(2, { winner: 'a' });
    await night.open(2);
    const later = await seatsIn(night, 2);

    await night.api.put(`${night.roundPath(1)}/seating`, {
      tables: [
        [f, b, c, d],
        [e, a, g, h],
      ],
    });
    expect(await night.sheet(f)).toMatchObject({ wins: 1, bunkos: 1 });
    expect(await night.sheet(a)).toMatchObject({ losses: 1, bunkos: 0 });
    expect(await seatsIn(night, 2)).toEqual(later);
  });

  test('must hold the same people', async () => {
    const night = await seatedNight(server, { people: 4 });
    for (const fourth of [null, await night.club.addPlayer()]) {
      const tables = [[...night.players.slice(0, 3), fourth]];
      await expectProblem(
        night.api.try.put(`${night.roundPath()}/seating`, { tables }),
        409,
        'invalid-seating',
      );
    }
  });
});

describe('coming and going', () => {
  const join = (night: BunkoNight, player: string) =>
    night.api.put(`${night.path}/players/${player}`);
  const leave = (night: BunkoNight, player: string) =>
    night.api.try.delete(`${night.path}/players/${player}`);

  test("between rounds gives a newcomer the ghost's seat and moves nobody", async () => {
    const night = await seatedNight(server, { people: 11 });
    await night.playOnPaper(1);
    const [before, late] = [await seatsIn(night, 2), await night.club.addPlayer()];
    const joined = await join(night, late);

    expect(await join(night, late)).toEqual(joined);
    expect(await seatsIn(night, 2)).toEqual(
      before.map((seats) => seats.map((player) => player ?? late)),
    );
    const { moves } = await night.api.get(`${night.roundPath()}/rotation`);
    expect(moves.find(({ playerId }) => playerId === late).from).toBeNull();
  });

  test('during a round waits for the next, which gains or loses a table', async () => {
    const night = await openNight(server, { people: 4 });
    const late = await night.club.addPlayer();
    await join(night, late);
    expectEveryoneSeatedOnce(await seatsIn(night, 1), night.players);
    expect(await night.tableKeys()).toHaveLength(2);
    await night.report(1, { winner: 'a' });
    expectEveryoneSeatedOnce(await seatsIn(night, 2), [...night.players, late]);

    const [leaver, ...stayers] = night.players;
    expect((await leave(night, leaver)).body.players[0]).toMatchObject({ id: leaver, left: true });
    expectEveryoneSeatedOnce(await seatsIn(night, 2), [...stayers, late]);
    expect(await night.sheet(leaver)).toMatchObject({ wins: 1 });
    expect((await join(night, leaver)).players[0].left).toBe(false);
    expect(await server.differences(night.id)).toEqual([]);
  });

  test('cannot leave fewer than two', async () => {
    const night = await seatedNight(server, { people: 2 });
    await expectProblem(leave(night, night.players[0]), 409, 'too-few-players');
  });
});
