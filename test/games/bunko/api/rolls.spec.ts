import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { expectInvalid, expectProblem } from '../../../support/api.js';
import { openNight, seatedNight } from '../../../support/bunko-night.js';
import { useSharedServer } from '../../../support/server.js';

const server = useSharedServer();

describe('a roll', () => {
  test('is scored for the team that holds the dice', async () => {
    const night = await openNight(server);
    const { status, body } = await night.api.try.post(`${night.tablePath()}/rolls`, {
      number: 1,
      dice: [1, 1, 4],
    });

    const [playerId] = night.players;
    expect(status).toBe(201);
    expect(body).toMatchObject({
      roll: {
        number: 1,
        seat: 1,
        playerId,
        dice: [1, 1, 4],
        outcome: 'two',
        points: 2,
        beforeBell: true,
        voided: false,
      },
      tally: {
        table: 1,
        status: 'playing',
        points: { a: 2, b: 0 },
        turn: { seat: 1, playerId },
        winner: null,
        nextRoll: 2,
      },
      roundStatus: 'playing',
      version: 3,
    });
    expect((await night.events()).at(-1)).toMatchObject({
      version: 3,
      type: 'RollThrown',
      data: {
        round: 1,
        table: 1,
        number: 1,
        seat: 1,
        dice: [1, 1, 4],
        outcome: 'two',
        points: 2,
        teamPoints: { a: 2, b: 0 },
        tableStatus: 'playing',
        turnSeat: 1,
      },
    });
    expect(await server.differences(night.id)).toEqual([]);
  });

  test('may give only its outcome, or be thrown by the server', async () => {
    const night = await openNight(server, { rules: { bell: 'by-hand' } });
    const rolls = `${night.tablePath()}/rolls`;
    expect((await night.api.post(rolls, { number: 1, outcome: 'bunkette' })).roll).toMatchObject({
      dice: null,
      points: 5,
    });

    const batch = Array.from({ length: 100 }, (_, index) => ({ number: index + 2, random: true }));
    const thrown = await night.api.post(`${rolls}/batch`, { rolls: batch });
    expect(new Set(thrown.rolls.flatMap(({ dice }) => dice))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
    expect((await night.api.post(rolls, { number: 2, random: true })).roll).toEqual(
      thrown.rolls[0],
    );
  });

  test('that is the first of its table may name any seat, and the next may not', async () => {
    const night = await openNight(server);
    const rolls = `${night.tablePath()}/rolls`;
    const { tally } = await night.api.post(rolls, { number: 1, outcome: 'miss', seat: 4 });
    expect(tally.turn.seat).toBe(1);
    await expectProblem(
      night.api.try.post(rolls, { number: 2, outcome: 'one', seat: 2 }),
      409,
      'out-of-turn',
    );
  });

  test("for a ghost is thrown by her partner, who is marked with the ghost's Bunko and one win", async () => {
    const night = await openNight(server, { people: 3 });
    const partner = night.players[1];
    const { roll } = await night.roll(1, ['miss', 'miss', 'miss', 'bunko']);
    expect(roll).toMatchObject({ seat: 4, playerId: partner });
    expect(await night.sheet(partner)).toMatchObject({ wins: 1, losses: 0, bunkos: 1, points: 21 });
    expect(await night.api.all(`${night.path}/sheets`)).toHaveLength(3);
  });

  test("makes a line of the table's paper tally with the others of its turn", async () => {
    const night = await openNight(server);
    await night.roll(1, ['one', 'two', 'miss', 'miss', 'bunkette']);
    expect((await night.table()).turns).toMatchObject([
      { seat: 1, playerId: night.players[0], points: 3 },
      { seat: 2, playerId: night.players[1], points: 0 },
      { seat: 3, playerId: night.players[2], points: 5 },
    ]);
  });
});

describe('a roll is refused, and nothing is recorded,', () => {
  test.each([
    ['with a die of 7', { number: 1, dice: [1, 7, 3] }, '/dice/1'],
    ['with two dice', { number: 1, dice: [1, 3] }, '/dice'],
    ['with dice as text', { number: 1, dice: ['1', '2', '3'] }, '/dice/0'],
    ['with no number', { dice: [1, 2, 3] }, '/number'],
    ['with both dice and an outcome', { number: 1, dice: [1, 2, 3], outcome: 'one' }, '/dice'],
    ['with neither', { number: 1 }, '/dice'],
    ['with a field that is not known', { number: 1, outcome: 'one', points: 21 }, '/points'],
  ])('%s', async (_, entry, pointer) => {
    const night = await openNight(server, { people: 4 });
    await expectInvalid(night.api.try.post(`${night.tablePath()}/rolls`, entry), pointer);
    expect((await night.read()).version).toBe(2);
  });

  test('out of sequence, with the tally to catch up from', async () => {
    const night = await openNight(server);
    const { tally, version } = await night.roll(1, ['one']);
    for (const entry of [
      { number: 3, outcome: 'one' },
      { number: 1, outcome: 'two' },
    ]) {
      const problem = await expectProblem(
        night.api.try.post(`${night.tablePath()}/rolls`, entry),
        409,
        'roll-out-of-sequence',
      );
      expect(problem.tally).toEqual(tally);
    }
    expect((await night.read()).version).toBe(version);
  });

  test('after the bell', async () => {
    const night = await openNight(server);
    await night.roll(2, ['one']);
    const { version } = await night.roll(1, ['bunko']);
    const late = night.api.try.post(`${night.tablePath(2)}/rolls`, { number: 2, outcome: 'one' });
    expect((await expectProblem(late, 409, 'table-done')).tally).toMatchObject({
      status: 'done',
      winner: 'a',
      turn: null,
    });
    expect((await night.read()).version).toBe(version);
  });

  test('before the start, before the opening bell, after the lock and after the finish', async () => {
    const night = await seatedNight(server, { people: 4 });
    const post = (path: string) =>
      night.api.try.post(`${path}/rolls`, { number: 1, outcome: 'one' });
    const scheduled = await night.club.addNight(night.seasonId);

    await expectProblem(
      post(`/v1/nights/${scheduled}/rounds/1/tables/1`),
      409,
      'night-not-playing',
    );
    await expectProblem(post(night.tablePath(1, 1)), 409, 'round-not-open');
    await expectProblem(post(night.tablePath(1, 24)), 409, 'round-not-open');
    await expectProblem(post(night.tablePath(1, 25)), 404, 'not-found');
    await night.playOnPaper(1);
    await night.open(2);
    await expectProblem(post(night.tablePath(2, 2)), 404, 'not-found');
    await expectProblem(post(night.tablePath(1, 1)), 409, 'round-locked');
    await night.finish({ discardOpenRound: true });
    await expectProblem(post(night.tablePath(1, 1)), 409, 'night-not-playing');
  });

  test('as a wipeout where the house has none', async () => {
    const night = await openNight(server, { people: 4, rules: { targets: [2] } });
    await expectProblem(
      night.api.try.post(`${night.tablePath()}/rolls`, { number: 1, outcome: 'wipeout' }),
      409,
      'impossible-outcome',
    );
  });

  test('on a night of the other game', async () => {
    const { club } = await seatedNight(server, { people: 2 });
    const tablero = await club.addNight(await club.addSeason({ game: 'tablero' }));
    const roll = club.api.try.post(`/v1/nights/${tablero}/rounds/1/tables/1/rolls`, {
      number: 1,
      outcome: 'one',
    });
    await expectProblem(roll, 409, 'wrong-game');
  });

  test('past 5,000 at one table in one round', async () => {
    const night = await openNight(server, { people: 4 });
    const misses = (from: number, length: number) => ({
      rolls: Array.from({ length }, (_, index) => ({ number: from + index, outcome: 'miss' })),
    });
    const batch = `${night.tablePath()}/rolls/batch`;
    await expectInvalid(night.api.try.post(batch, misses(1, 1001)), '/rolls');
    for (let from = 1; from < 5000; from += 1000) await night.api.post(batch, misses(from, 1000));
    expect(
      (await expectProblem(night.api.try.post(batch, misses(5001, 1)), 409, 'too-many-rolls'))
        .detail,
    ).toContain('5000');
  });
});

describe('a roll sent again', () => {
  test('is answered with the present state, even once it is undone and its round is locked', async () => {
    const night = await openNight(server, { people: 4 });
    const [rolls, entry] = [`${night.tablePath()}/rolls`, { number: 1, dice: [1, 2, 3] }];
    await night.api.post(rolls, entry);
    await night.api.delete(`${rolls}/1`);
    await night.roll(1, ['bunko']);
    const { version } = await night.open(2);

    const { status, body } = await night.api.try.post(rolls, entry);
    expect(status).toBe(200);
    expect(body).toMatchObject({
      roll: { number: 1, voided: true },
      tally: { points: { a: 21, b: 0 } },
      version,
    });
  });

  test('is told from the same throw on another phone by its id', async () => {
    const night = await openNight(server);
    const [rolls, id] = [`${night.tablePath()}/rolls`, randomUUID()];
    await night.api.post(rolls, { number: 1, outcome: 'miss', id });

    expect((await night.api.try.post(rolls, { number: 1, outcome: 'miss', id })).status).toBe(200);
    expect((await night.api.try.post(rolls, { number: 1, outcome: 'miss' })).status).toBe(200);
    await expectProblem(
      night.api.try.post(rolls, { number: 1, outcome: 'miss', id: randomUUID() }),
      409,
      'roll-out-of-sequence',
    );
    await expectProblem(
      night.api.try.post(rolls, { number: 1, outcome: 'one', id }),
      409,
      'id-taken',
    );
    await expectProblem(
      night.api.try.post(rolls, { number: 2, outcome: 'miss', id }),
      409,
      'id-taken',
    );
    await expectProblem(
      night.api.try.post(`${night.tablePath(2)}/rolls`, { number: 1, outcome: 'miss', id }),
      409,
      'id-taken',
    );
  });

  test('cannot share its id with a bell, whichever came first', async () => {
    const night = await openNight(server, { people: 4 });
    const [rolls, bells] = [`${night.tablePath()}/rolls`, `${night.roundPath()}/bells`];
    const [ofRoll, ofBell] = [randomUUID(), randomUUID()];
    await night.api.post(rolls, { number: 1, outcome: 'miss', id: ofRoll });
    await expectProblem(night.api.try.post(bells, { kind: 'close', id: ofRoll }), 409, 'id-taken');

    await night.api.post(bells, { kind: 'close', id: ofBell });
    await expectProblem(
      night.api.try.post(rolls, { number: 2, outcome: 'miss', id: ofBell }),
      409,
      'id-taken',
    );
  });
});

describe('a batch from a phone that was offline', () => {
  const entries = (...outcomes: string[]) => ({
    rolls: outcomes.map((outcome, index) => ({ number: index + 1, outcome, beforeBell: true })),
  });

  test('may begin with rolls that had got through', async () => {
    const night = await openNight(server);
    await night.roll(2, ['one', 'miss']);
    await night.roll(1, ['bunko']);
    const [batch, rolls] = [
      `${night.tablePath(2)}/rolls/batch`,
      entries('one', 'miss', 'two', 'miss'),
    ];

    const first = await night.api.try.post(batch, rolls);
    expect([first.status, first.body.rolls.length]).toEqual([201, 4]);
    expect(first.body.tally).toMatchObject({ points: { a: 1, b: 2 }, winner: 'b' });
    const again = await night.api.try.post(batch, rolls);
    expect([again.status, again.body]).toEqual([200, first.body]);
  });

  test('is recorded whole or not at all', async () => {
    const night = await openNight(server);
    const batch = night.api.try.post(
      `${night.tablePath()}/rolls/batch`,
      entries('one', 'bunko', 'one'),
    );
    const problem = await expectProblem(batch, 409, 'table-done');
    expect(problem.detail).toContain('Roll 3');
    expect(problem.tally).toMatchObject({ nextRoll: 1, points: { a: 0, b: 0 } });
    expect(await night.round()).toMatchObject({ bell: null, version: 2 });
  });
});
