import { describe, expect, test } from '@jest/globals';
import { expectInvalid, expectProblem } from '../../../support/api.js';
import { openNight } from '../../../support/bunko-night.js';
import { useSharedServer } from '../../../support/server.js';

const server = useSharedServer();

async function turnTaker(options = {}) {
  const night = await openNight(server, options);
  const send = async (table: number, entry) =>
    night.api.try.post(`${night.tablePath(table)}/turns`, {
      number: (await night.table(table)).nextRoll,
      ...entry,
    });
  const turn = async (table: number, entry) => {
    const { status, body } = await send(table, entry);
    expect(status).toBe(201);
    return body;
  };
  return { night, send, turn };
}

describe('a turn', () => {
  test('passes over the seats before hers, and leaves the dice with the next', async () => {
    const { night, turn } = await turnTaker();
    expect(await turn(1, { seat: 3, points: 7, bunkettes: 1 })).toMatchObject({
      turn: {
        number: 1,
        seat: 3,
        playerId: night.players[2],
        points: 7,
        bunkos: 0,
        bunkettes: 1,
        wipeout: false,
      },
      tally: { points: { a: 7, b: 0 }, turn: { seat: 4 }, nextRoll: 2 },
      roundStatus: 'playing',
    });
    expect((await night.events()).at(-1)).toMatchObject({
      type: 'TurnScored',
      data: {
        round: 1,
        table: 1,
        number: 1,
        playerId: night.players[2],
        bunkettes: 1,
        teamPoints: { a: 7, b: 0 },
        turnSeat: 4,
      },
    });
  });

  test('mixes with rolls, is undone as one is, and is recognised when sent again', async () => {
    const { night, turn } = await turnTaker();
    await night.roll(1, ['two']);
    await turn(1, { seat: 1, points: 3 });
    await turn(1, { seat: 1, points: 1 });
    expect((await night.table()).turns.map(({ seat, points }) => [seat, points])).toEqual([
      [1, 5],
      [1, 1],
    ]);

    const again = (points: number) =>
      night.api.try.post(`${night.tablePath()}/turns`, { number: 3, seat: 1, points });
    expect((await again(1)).status).toBe(200);
    await expectProblem(again(2), 409, 'roll-out-of-sequence');
    expect((await night.api.delete(`${night.tablePath()}/rolls/3`)).tally.points).toEqual({
      a: 5,
      b: 0,
    });
    expect(
      (await night.api.all(`${night.tablePath()}/rolls`)).map(({ outcome, voided }) => [
        outcome,
        voided,
      ]),
    ).toEqual([
      ['two', false],
      ['turn', false],
      ['turn', true],
    ]);
  });

  test('must have the points of its marks, and a wipeout must be possible', async () => {
    const { night, send } = await turnTaker();
    await expectInvalid(send(1, { seat: 1, points: 25, bunkos: 1, bunkettes: 1 }), '/points');
    await expectProblem(send(1, { seat: 1, points: 0, wipeout: true }), 409, 'impossible-outcome');
    const rolls = [
      { number: 1, outcome: 'miss' },
      { number: 2, seat: 2, points: 4, bunkettes: 1 },
    ];
    await expectInvalid(
      night.api.try.post(`${night.tablePath()}/rolls/batch`, { rolls }),
      '/rolls/1/points',
    );
    await expectInvalid(
      night.api.try.post(`${night.tablePath()}/rolls/batch`, { rolls: [{ number: 1, points: 4 }] }),
      '/rolls/0/seat',
    );
    expect((await night.table()).nextRoll).toBe(1);
  });

  test('rings the bell at the goal, may lag, and counts on sheets but not in luck', async () => {
    const { night, send, turn } = await turnTaker({ people: 8 });
    await turn(2, { seat: 1, points: 2 });
    expect(await turn(1, { seat: 2, points: 23, bunkos: 1 })).toMatchObject({
      tally: { winner: 'b' },
      roundStatus: 'settled',
    });
    await expectProblem(send(2, { seat: 2, points: 3 }), 409, 'table-done');
    expect((await turn(2, { seat: 2, points: 3, beforeBell: true })).tally).toMatchObject({
      status: 'done',
      winner: 'b',
    });

    const thrower = night.players[1];
    expect(await night.sheet(thrower)).toMatchObject({ wins: 1, bunkos: 1, points: 23 });
    expect(
      await server.prisma.playerNight.findFirst({
        where: { nightId: night.id, playerId: thrower },
      }),
    ).toMatchObject({ bunkos: 1, rolls: 0, rolledBunkos: 0, moments: { 'last.bunkos.round': 1 } });
  });

  test('cannot come after the lap that decided a tiebreak', async () => {
    const { night, send, turn } = await turnTaker({ rules: { preset: 'head-table' } });
    await night.ring();
    expect((await turn(2, { seat: 2, points: 1 })).tally.status).toBe('tiebreak');
    await expectProblem(send(2, { seat: 1, points: 5 }), 409, 'table-done');
    expect((await turn(2, { seat: 4, points: 0 })).tally).toMatchObject({
      status: 'done',
      winner: 'b',
    });
  });
});

describe('a batch', () => {
  test('holds rolls and turns', async () => {
    const night = await openNight(server);
    const rolls = [
      { number: 1, seat: 2, points: 4 },
      { number: 2, outcome: 'two' },
    ];
    expect(await night.api.post(`${night.tablePath()}/rolls/batch`, { rolls })).toMatchObject({
      rolls: [
        { outcome: 'turn', seat: 2 },
        { outcome: 'two', seat: 3 },
      ],
      tally: { points: { a: 2, b: 4 } },
    });
  });

  test('that is refused names the entry, and says nothing of the table that its tally denies', async () => {
    const night = await openNight(server);
    const rolls = [
      { number: 1, outcome: 'bunko' },
      { number: 2, outcome: 'one' },
    ];
    expect(
      await expectProblem(
        night.api.try.post(`${night.tablePath()}/rolls/batch`, { rolls }),
        409,
        'table-done',
      ),
    ).toMatchObject({
      refusedEntry: { index: 1, number: 2 },
      tally: { points: { a: 0, b: 0 } },
      detail:
        'Roll 2 was refused, so none of the batch was recorded. The entries before it would take table 1 to the goal, and end its play.',
    });
  });
});
