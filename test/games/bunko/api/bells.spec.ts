import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { expectProblem } from '../../../support/api.js';
import { type BunkoNight, openNight, seatedNight } from '../../../support/bunko-night.js';
import { useSharedServer } from '../../../support/server.js';

const server = useSharedServer();

const statuses = ({ tables }) => tables.map(({ status }) => status);
const undo = (night: BunkoNight, table: number, number: number) =>
  night.api.delete(`${night.tablePath(table)}/rolls/${number}`);
const takeBack = (night: BunkoNight, kind: string, round = 1) =>
  night.api.try.delete(`${night.roundPath(round)}/bells/${kind}`);

describe('a round', () => {
  test('goes from seated through playing and closing to settled, and then has a rotation plan', async () => {
    const night = await seatedNight(server);
    const rotation = () => night.api.try.get(`${night.roundPath()}/rotation`);
    expect((await night.open()).status).toBe('playing');
    await night.roll(1, ['one']);
    expect((await night.roll(2, ['bunko'])).roundStatus).toBe('closing');
    await expectProblem(rotation(), 409, 'round-not-settled');
    await expectProblem(
      night.api.try.post(`${night.roundPath(2)}/bells`, { kind: 'open' }),
      409,
      'round-not-settled',
    );
    expect((await night.sheet(night.players[0])).wins).toBe(0);

    expect((await night.roll(3, ['miss', 'two'])).roundStatus).toBe('settled');
    expect((await night.sheet(night.players[0])).rounds).toEqual([
      { round: 1, won: true, points: 1, bunkos: 0, bunkettes: 0 },
    ]);
    const { body: plan } = await rotation();
    const next = await night.round(2);
    expect([plan.round, next.status, next.target]).toEqual([2, 'seated', 2]);
    expect(plan.tables).toEqual(next.tables.map(({ seats }) => seats));
    for (const { playerId, from, to, partnerId } of plan.moves) {
      expect(night.players[(from.table - 1) * 4 + from.seat - 1]).toBe(playerId);
      expect([0, 2].map((away) => plan.tables[to.table - 1][(to.seat - 1 + away) % 4])).toEqual([
        playerId,
        partnerId,
      ]);
    }
    expect(plan.moves).toHaveLength(12);
  });

  test('says what each throw is worth under its house rules', async () => {
    const night = await seatedNight(server, {
      people: 4,
      rules: { targets: [4], wipeout: true, bunkettePoints: 3 },
    });
    const { outcomes } = await night.api.get(`${night.roundPath()}/scoring`);
    expect(outcomes.flatMap(({ throws }) => throws)).toHaveLength(56);
    expect(outcomes.slice(3)).toMatchObject([
      { outcome: 'bunkette', points: 3, keepsDice: true, wipesOut: false },
      { outcome: 'bunko', points: 21, throws: [[4, 4, 4]] },
      { outcome: 'wipeout', keepsDice: false, wipesOut: true, throws: [[1, 1, 1]] },
    ]);
  });

  test('that is the last has no rotation plan', async () => {
    const night = await seatedNight(server, { people: 4, rules: { quarters: 1, targets: [6] } });
    expect((await night.round()).last).toBe(true);
    await night.playOnPaper(1);
    await expectProblem(night.api.try.get(`${night.roundPath()}/rotation`), 404, 'not-found');
    await expectProblem(
      night.api.try.post(`${night.roundPath(2)}/bells`, { kind: 'open' }),
      404,
      'not-found',
    );
  });
});

describe('a lagging roll', () => {
  const settled = async () => {
    const night = await openNight(server, { people: 8 });
    await night.roll(2, ['two', 'miss']);
    await night.roll(1, ['bunko']);
    return night;
  };
  const lagging = (night: BunkoNight, table: number, number: number) =>
    night.api.try.post(`${night.tablePath(table)}/rolls`, {
      number,
      outcome: 'one',
      beforeBell: true,
    });

  test('may change the winner, and with her the next seats', async () => {
    const night = await settled();
    const { tally, roundStatus } = await night.roll(2, ['bunkette'], { beforeBell: true });
    expect([tally.winner, roundStatus]).toEqual(['b', 'settled']);
    expect((await night.table(1, 2)).seats).toContain(night.players[5]);
    expect(await night.sheet(night.players[5])).toMatchObject({ wins: 1, bunkettes: 1 });
  });

  test('may level the table, which reopens the round', async () => {
    const night = await settled();
    expect(await night.roll(2, ['two'], { beforeBell: true })).toMatchObject({
      tally: { status: 'tiebreak' },
      roundStatus: 'closing',
    });
    expect((await night.events()).at(-1)).toMatchObject({
      type: 'RoundReopened',
      data: { round: 1 },
    });
    await expectProblem(night.api.try.get(night.roundPath(2)), 404, 'not-found');
    expect((await night.sheet(night.players[0])).wins).toBe(0);
  });

  test('is refused at the goal, after a roll that followed the bell, and under a report', async () => {
    const night = await openNight(server);
    await night.roll(1, ['bunko']);
    await night.roll(2, ['miss']);
    await night.report(3, { winner: 'a' });
    for (const [table, number] of [
      [1, 2],
      [2, 2],
      [3, 1],
    ])
      await expectProblem(lagging(night, table, number), 409, 'table-done');
  });
});

describe('undo', () => {
  test('takes back the last standing roll again and again, and never reuses a number', async () => {
    const night = await openNight(server, { people: 4 });
    await night.roll(1, ['one', 'miss', 'two']);
    await expectProblem(night.api.try.delete(`${night.tablePath()}/rolls/2`), 409, 'not-last-roll');
    await undo(night, 1, 3);
    const answer = await undo(night, 1, 2);
    expect(answer.tally).toMatchObject({ points: { a: 1, b: 0 }, turn: { seat: 1 }, nextRoll: 4 });
    expect(await undo(night, 1, 3)).toEqual(answer);
    expect((await night.api.all(`${night.tablePath()}/rolls`)).map(({ voided }) => voided)).toEqual(
      [false, true, true],
    );
  });

  test('of the roll that rang the bell lets every table play on, with its tiebreak rolls counted', async () => {
    const night = await openNight(server, { people: 8 });
    await night.roll(1, ['bunko']);
    await night.roll(2, ['miss', 'one']);
    await undo(night, 1, 1);

    const round = await night.round();
    expect([round.status, round.bell, statuses(round)]).toEqual([
      'playing',
      null,
      ['playing', 'playing'],
    ]);
    expect(round.tables[1]).toMatchObject({ points: { a: 0, b: 1 }, turn: { seat: 2 } });
    expect(
      (await night.api.all(`${night.tablePath(2)}/rolls`)).map(({ beforeBell }) => beforeBell),
    ).toEqual([true, true]);
  });

  test("leaves the bell standing while another table's goal supports it", async () => {
    const night = await openNight(server, { people: 8 });
    await night.roll(1, ['bunko']);
    await night.roll(2, ['bunko']);
    await undo(night, 1, 1);
    const round = await night.round();
    expect([round.bell, statuses(round)]).toEqual([
      { cause: 'goal', table: 2 },
      ['tiebreak', 'done'],
    ]);
  });

  test('is refused under a reported tally', async () => {
    const night = await openNight(server, { people: 4 });
    await night.roll(1, ['one']);
    await night.report(1, { winner: 'b' });
    expect(
      (await expectProblem(night.api.try.delete(`${night.tablePath()}/rolls/1`), 409, 'table-done'))
        .tally.winner,
    ).toBe('b');
  });
});

describe('a ring by hand', () => {
  test('closes the round, is recorded once, and can be taken back', async () => {
    const night = await openNight(server, { people: 8, rules: { bell: 'by-hand' } });
    const ring = () => night.api.try.post(`${night.roundPath()}/bells`, { kind: 'close' });
    await night.roll(1, ['one']);
    const [first, again] = [await ring(), await ring()];
    expect([first.status, again.status, again.body]).toEqual([201, 200, first.body]);
    expect([first.body.bell, statuses(first.body)]).toEqual([
      { cause: 'hand', table: null },
      ['done', 'tiebreak'],
    ]);

    const { body } = await takeBack(night, 'close');
    expect([body.bell, statuses(body)]).toEqual([null, ['playing', 'playing']]);
    expect(await takeBack(night, 'close')).toMatchObject({ status: 200, body });
  });

  test('after a goal holds the bell up when the goal is undone', async () => {
    const night = await openNight(server, { people: 8 });
    await night.roll(1, ['bunko']);
    expect((await night.ring()).bell).toEqual({ cause: 'goal', table: 1 });
    await undo(night, 1, 1);
    expect((await night.round()).bell).toEqual({ cause: 'hand', table: null });
    expect(
      (await night.events()).filter(
        ({ type, data }) => type === 'BellRung' && data.kind === 'close',
      ),
    ).toHaveLength(1);
  });

  test('that is retried with its id after being taken back does not ring again', async () => {
    const night = await openNight(server, { people: 4 });
    const [bells, id] = [`${night.roundPath()}/bells`, randomUUID()];
    await night.api.post(bells, { kind: 'close', id });
    await takeBack(night, 'close');
    expect(await night.api.try.post(bells, { kind: 'close', id })).toMatchObject({
      status: 200,
      body: { bell: null },
    });
    await expectProblem(night.api.try.post(bells, { kind: 'open', id }), 409, 'id-taken');
  });
});

describe('an opening bell', () => {
  test('can be taken back while its round has no entries, which unlocks the round before', async () => {
    const night = await seatedNight(server, { people: 4 });
    await night.playOnPaper(1);
    await night.open(2);
    await night.roll(1, ['one'], { round: 2 });
    await expectProblem(takeBack(night, 'open', 2), 409, 'round-in-use');
    await expectProblem(takeBack(night, 'open', 1), 409, 'round-locked');

    await night.api.delete(`${night.tablePath(1, 2)}/rolls/1`);
    expect((await takeBack(night, 'open', 2)).body).toMatchObject({
      status: 'seated',
      tables: [{ status: 'waiting', nextRoll: 2 }],
    });
    expect([(await night.round()).locked, (await night.read()).round]).toEqual([false, 1]);
  });

  test('can be forced past a missing card, by an organiser only', async () => {
    const night = await openNight(server, { people: 8, rules: { afterBell: 'finish-turn' } });
    await night.roll(2, ['miss', 'one']);
    await night.roll(1, ['bunko']);
    const scorekeeper = await night.club.key('scorekeeper');
    await expectProblem(
      scorekeeper.try.post(`${night.roundPath(2)}/bells`, { kind: 'open', force: true }),
      403,
      'forbidden',
    );

    const leader = night.players[5];
    expect((await night.open(2, { force: true })).tables[0].seats).toContain(leader);
    expect(await night.table(2)).toMatchObject({ status: 'unreported', winner: null, turn: null });
    expect(await night.sheet(leader)).toMatchObject({ wins: 0, losses: 0 });
    await night.report(2, { points: { a: 4, b: 1 } });
    expect(await night.sheet(leader)).toMatchObject({ wins: 0, losses: 1 });
  });

  test('that was forced and is taken back lets the missing table play on, and shows the seats as they were', async () => {
    const night = await openNight(server, { people: 8 });
    await night.roll(1, ['bunko']);
    const forced = await night.open(2, { force: true });

    const { body } = await takeBack(night, 'open', 2);
    expect(body.tables.map(({ seats }) => seats)).toEqual(forced.tables.map(({ seats }) => seats));
    expect(await takeBack(night, 'open', 2)).toMatchObject({
      status: 200,
      body: { ...body, changes: [] },
    });
    expect(statuses(await night.round())).toEqual(['done', 'tiebreak']);
    await expectProblem(night.api.try.get(night.roundPath(2)), 404, 'not-found');
  });
});
