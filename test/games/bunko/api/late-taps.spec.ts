import { describe, expect, test } from '@jest/globals';
import { expectInvalid, expectProblem } from '../../../support/api.js';
import { openNight } from '../../../support/bunko-night.js';
import { useSharedServer } from '../../../support/server.js';

const server = useSharedServer();

/** Table 2 sent one roll and went offline. Table 1 won, and round 2 was rung in. */
async function lockedOut() {
  const night = await openNight(server, { people: 8 });
  const [, phone] = await night.tableKeys();
  await night.roll(2, ['two']);
  await night.roll(1, ['bunko']);
  await night.open(2);
  return {
    night,
    phone,
    handIn: (taps) => phone.try.post(`${night.tablePath(2)}/late-taps`, taps),
    accept: (number = 1) => night.api.try.post(`${night.path}/late-taps/${number}/accept`),
  };
}

const ROLLS = [
  { number: 1, outcome: 'two' },
  { number: 2, outcome: 'miss' },
  { number: 3, outcome: 'bunkette' },
  { number: 4, seat: 2, points: 1 },
];

describe('late taps', () => {
  test('wait for the organiser, and then count once', async () => {
    const { night, phone, handIn, accept } = await lockedOut();
    const second = night.players[5];
    const kept = await handIn({ rolls: ROLLS });
    expect([kept.status, kept.body.lateTaps]).toMatchObject([
      201,
      {
        number: 1,
        status: 'waiting',
        taps: 3,
        tally: { points: { a: 2, b: 0 }, winner: 'a' },
        result: { points: { a: 2, b: 6 }, winner: 'b', bunkettes: { [second]: 1 } },
      },
    ]);
    expect(await handIn({ rolls: ROLLS })).toMatchObject({
      status: 200,
      body: { lateTaps: { number: 1 } },
    });
    expect(await night.sheet(second)).toMatchObject({ wins: 0, bunkettes: 0 });

    for (let times = 0; times < 2; times++) expect((await accept()).body.status).toBe('accepted');
    expect(await night.sheet(second)).toMatchObject({ wins: 1, bunkettes: 1, points: 6 });
    expect(await phone.all(`${night.path}/late-taps`)).toMatchObject([
      { status: 'accepted', tally: { reported: true } },
    ]);
    await expectProblem(night.api.try.delete(`${night.path}/late-taps/1`), 409, 'already-accepted');
    expect(await server.differences(night.id)).toEqual([]);
  });

  test.each([
    [false, [0, 1]],
    [true, [1, 0]],
  ])('after a swap of chairs, with keepMarks %s, give a Bunko once', async (keepMarks, due) => {
    const { night, handIn, accept } = await lockedOut();
    const [ann, bea, cora, dot] = night.players.slice(4);
    const bunkos = () => Promise.all([ann, cora].map(async (id) => (await night.sheet(id)).bunkos));
    await night.api.put(`${night.tablePath(2)}/seats`, { seats: [cora, bea, ann, dot] });
    await handIn({ rolls: [{ number: 2, outcome: 'bunko' }] });
    const path = `${night.path}/late-taps/1/accept`;

    expect((await night.api.post(`${path}?dryRun=true`)).movedMarks).toEqual([
      { playerId: cora, figure: 'bunkos', from: 0, to: 1 },
      { playerId: ann, figure: 'bunkos', from: 1, to: 0 },
    ]);
    await night.api.post(path, { keepMarks });
    expect(await bunkos()).toEqual(due);

    await handIn({ rolls: [{ number: 3, outcome: 'one' }] });
    expect((await accept(2)).body.movedMarks).toEqual([]);
    expect(await bunkos()).toEqual(due);
    expect(await server.differences(night.id)).toEqual([]);
  });

  test.each([
    [0, false],
    [0, true],
    [2, false],
    [2, true],
  ])(
    'after a swap of chairs add no Bunko to the one on paper for seat index %i, with keepMarks %s',
    async (index, keepMarks) => {
      const { night, handIn } = await lockedOut();
      const [ann, bea, cora, dot] = night.players.slice(4);
      const bunkos = { [night.players[4 + index]]: 1 };
      await night.api.put(`${night.tablePath(2)}/seats`, { seats: [cora, bea, ann, dot] });
      await night.report(2, { points: { a: 23, b: 0 }, bunkos });
      await handIn({ rolls: [{ number: 2, outcome: 'bunko' }] });

      const [{ result }] = await night.api.all(`${night.path}/late-taps`);
      const accepted = await night.api.post(`${night.path}/late-taps/1/accept`, { keepMarks });
      expect([result.bunkos, accepted.tally.report.bunkos]).toEqual([bunkos, bunkos]);
      expect(accepted.movedMarks).toEqual([]);
    },
  );

  test.each([false, true])(
    'after two swaps add no Bunko to the one on paper for whoever sat there between, with keepMarks %s',
    async (keepMarks) => {
      const { night, handIn } = await lockedOut();
      const [ann, bea, cora, dot] = night.players.slice(4);
      await night.api.put(`${night.tablePath(2)}/seats`, { seats: [cora, bea, ann, dot] });
      await night.report(2, { points: { a: 23, b: 0 }, bunkos: { [cora]: 1 } });
      const seats = [bea, cora, ann, dot];
      await night.api.put(`${night.tablePath(2)}/seats`, { seats, keepMarks: true });
      await handIn({ rolls: [{ number: 2, outcome: 'bunko' }] });

      const accepted = await night.api.post(`${night.path}/late-taps/1/accept`, { keepMarks });
      expect([accepted.tally.report.bunkos, accepted.movedMarks]).toEqual([{ [cora]: 1 }, []]);
      expect(await server.differences(night.id)).toEqual([]);
    },
  );

  test('that were accepted before a swap of chairs are not counted again by later ones', async () => {
    const { night, handIn, accept } = await lockedOut();
    const [ann, bea, cora, dot] = night.players.slice(4);
    await handIn({ rolls: [{ number: 2, outcome: 'bunko' }] });
    await accept();
    await night.api.put(`${night.tablePath(2)}/seats`, { seats: [cora, bea, ann, dot] });
    await handIn({ rolls: [{ number: 3, outcome: 'one' }] });

    expect((await accept(2)).body.tally.report.bunkos).toEqual({ [ann]: 1 });
  });

  test('move no mark if the table was heard from after its swap of chairs', async () => {
    const night = await openNight(server, { people: 4 });
    const [ann, bea, cora, dot] = night.players;
    await night.api.put(`${night.tablePath()}/seats`, { seats: [cora, bea, ann, dot] });
    await night.roll(1, ['one']);
    await night.ring();
    await night.open(2);
    await night.api.post(`${night.tablePath()}/late-taps`, {
      rolls: [{ number: 2, outcome: 'bunko' }],
    });

    const accepted = await night.api.post(`${night.path}/late-taps/1/accept`, { keepMarks: true });
    expect([accepted.movedMarks, accepted.result.bunkos]).toEqual([[], { [cora]: 1 }]);
  });

  test('are taken after the finish, and can be dismissed and accepted after all', async () => {
    const { night, handIn, accept } = await lockedOut();
    await night.finish({ discardOpenRound: true });
    await handIn({ report: { winner: 'b' } });
    expect((await night.api.delete(`${night.path}/late-taps/1`)).status).toBe('dismissed');
    expect((await night.table(2)).winner).toBe('a');
    await accept();
    expect((await night.table(2)).winner).toBe('b');
  });

  test('that the table has already are not kept', async () => {
    const { night, handIn } = await lockedOut();
    expect(await handIn({ rolls: ROLLS.slice(0, 1) })).toMatchObject({
      status: 200,
      body: { lateTaps: null },
    });
    expect(await night.api.all(`${night.path}/late-taps`)).toEqual([]);
  });

  test("build on the phone's earlier ones, and replace another phone's rolls of the same numbers", async () => {
    const { handIn } = await lockedOut();
    await handIn({ rolls: ROLLS.slice(1, 3) });
    expect((await handIn({ rolls: ROLLS.slice(3) })).body.lateTaps.result.points).toEqual({
      a: 2,
      b: 6,
    });
    expect(
      (await handIn({ rolls: [{ number: 1, outcome: 'one' }] })).body.lateTaps.result.points,
    ).toEqual({ a: 1, b: 0 });
  });

  test('may take back a Bunko, and cannot be accepted while level', async () => {
    const { night, accept } = await lockedOut();
    const handIn = (taps) => night.api.post(`${night.tablePath(1)}/late-taps`, taps);
    expect((await handIn({ undone: [1] })).lateTaps.result).toMatchObject({ winner: null });
    await expectProblem(accept(), 409, 'tied-tally');
    await handIn({ rolls: [{ number: 2, seat: 2, points: 21 }] });
    await accept(2);
    expect(await night.sheet(night.players[0])).toMatchObject({ wins: 0, bunkos: 0 });
  });

  test('are refused out of order, for a round that was not opened, and past their limit', async () => {
    const { night, phone, handIn } = await lockedOut();
    await expectInvalid(handIn({ rolls: ROLLS.toReversed() }), '/rolls/1/number');
    await expectProblem(
      phone.try.post(`${night.tablePath(2, 3)}/late-taps`, { rolls: ROLLS }),
      409,
      'round-not-open',
    );
    await expectProblem(
      phone.try.post(`${night.tablePath(1)}/late-taps`, { rolls: ROLLS }),
      403,
      'forbidden',
    );
    for (let points = 1; points <= 10; points++)
      await handIn({ rolls: [{ number: 2, seat: 1, points }] });
    await expectProblem(handIn({ rolls: ROLLS }), 409, 'too-many-rolls');
  });
});
