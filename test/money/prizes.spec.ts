import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { tableroNight } from '../games/tablero/api/tablero-night.js';
import { type Card, cardClub } from '../standings/card-club.js';
import { expectInvalid, expectProblem } from '../support/api.js';
import { useSharedServer } from '../support/server.js';
import { FOUR, TIED, fixed, nightIn, paid, prize } from './money-club.js';

const server = useSharedServer();
const nightWith = (prizes: object[], options?: object) => nightIn(server, prizes, options);

describe('the pot', () => {
  test('twelve buy-ins of 600 with shares of 25, 20, 15 and 12 pay 2500, 2000, 1500 and 1200', async () => {
    const cards: Record<string, Card> = {
      Ada: [18, 6],
      Bea: [11, 13, 4],
      Cy: [7, 17],
      Di: [12, 12],
    };
    for (let other = 0; other < 8; other++)
      cards[`Guest ${other}`] = other % 2 ? [10, 14] : [14, 10];
    const { ids, read } = await nightWith(
      [
        prize('most-wins', 25),
        prize('most-bunkos', 20),
        prize('most-losses', 15),
        prize('most-even', 12),
      ],
      { cards },
    );

    const prizes = await read();
    expect(paid(prizes)).toEqual(['Ada 2500', 'Bea 2000', 'Cy 1500', 'Di 1200']);
    expect(prizes).toMatchObject({ pot: 7200, buyIn: 600, players: 12, final: true });
    expect(prizes.items[0]).toEqual({
      number: 1,
      name: 'most-wins',
      by: 'most-wins',
      share: 25,
      amount: 2500,
      winners: [{ playerId: ids.Ada, name: 'Ada', amount: 2500 }],
      level: [],
      settledBy: null,
    });
  });

  test('fixed prizes stay whole when a member is away, and her dues reach a pot of those who paid', async () => {
    const { api, night, pay, read } = await nightWith([
      fixed('most-bunkos', 2000),
      fixed('most-losses', 1000),
      fixed('most-wins', 0),
    ]);
    expect(paid(await read())).toEqual(['Bea 2000', 'Di 1000', 'Ada 0, Bea 0']);
    expect(await read()).toMatchObject({
      pot: 2400,
      kitty: -600,
      items: [{ fixedAmount: 2000 }, {}, {}],
    });

    await api.patch(night.path, { potFrom: 'paid' });
    for (const name of [...FOUR, 'Eve']) await pay(name);
    expect(await read()).toMatchObject({ pot: 3000, kitty: 0, players: 4 });
  });

  test("a night's own kitty and rounding lie over its season's", async () => {
    const { api, night, read } = await nightWith([prize('most-wins')], {
      kitty: { percent: 10 },
      roundTo: 100,
    });
    expect([paid(await read()), (await read()).kitty]).toEqual([['Ada 1000, Bea 1000'], 400]);
    const own = { kitty: { amount: 150 }, roundTo: 1 };
    expect(await api.patch(night.path, own)).toMatchObject(own);
    expect(paid(await read())).toEqual(['Ada 1125, Bea 1125']);
    expect(await api.patch(night.path, { kitty: null, roundTo: null })).toMatchObject({
      kitty: { percent: 10 },
      roundTo: 100,
    });
  });

  test('terms that make no sense are refused, on a season and on a night', async () => {
    const { api, season, night } = await nightWith([]);
    for (const path of [season, night.path]) {
      for (const [terms, pointer] of [
        [{ prizes: [{ name: 'Neither', by: 'draw' }] }, '/prizes/0/share'],
        [{ prizes: [{ ...prize('draw'), amount: 5 }] }, '/prizes/0/amount'],
        [{ prizes: [fixed('draw', -1)] }, '/prizes/0/amount'],
        [{ prizes: [prize('place')] }, '/prizes/0/by'],
        [{ kitty: {} }, '/kitty/percent'],
        [{ kitty: { percent: 101 } }, '/kitty/percent'],
        [{ kitty: { percent: 1, amount: 1 } }, '/kitty/amount'],
        [{ roundTo: 0 }, '/roundTo'],
        [{ potFrom: 'came' }, '/potFrom'],
      ] as const)
        await expectInvalid(api.try.patch(path, terms), pointer);
    }
  });

  test('the next season has the same terms', async () => {
    const terms = {
      potFrom: 'paid',
      absentMembersPay: true,
      kitty: { percent: 2.5 },
      roundTo: 25,
      oneDrawEach: true,
    };
    const { api, season } = await nightWith([fixed('draw', 500)], terms);
    expect(await api.post(`${season}/next`)).toMatchObject({ ...terms, prizes: [{ amount: 500 }] });
  });

  test('wipeouts on a card win their prize', async () => {
    const { api, ids, night, read } = await nightWith([prize('most-wipeouts')]);
    await api.put(`${night.path}/sheets/${ids.Cy}`, { wins: 4, losses: 6, bunkos: 0, wipeouts: 2 });
    expect(paid(await read())).toEqual(['Cy 2400']);
  });

  test('a preview gives the sums for so many players', async () => {
    const { api, club } = await nightWith([]);
    const terms = {
      buyIn: 600,
      kitty: { amount: 500 },
      roundTo: 100,
      prizes: [fixed('draw', 1200), prize('most-wins', 2), prize('most-losses')],
    };
    expect(await api.post(`${club.path}/prize-preview`, { ...terms, players: 11 })).toEqual({
      pot: 6600,
      kitty: 600,
      amounts: [1200, 3200, 1600],
    });
  });

  test('a prize that nobody wins leaves its share to the others', async () => {
    const { read } = await nightWith([prize('most-bunkettes', 50), prize('most-losses', 10)]);
    expect(await read()).toMatchObject({ items: [{ amount: 0, winners: [] }, { amount: 2400 }] });
  });

  test('a night that has not begun has no pot and no winners', async () => {
    const { api, club, seasonId } = await nightWith([prize('most-even'), prize('draw')]);
    const prizes = await api.get(`/v1/nights/${await club.addNight(seasonId)}/prizes`);
    expect(prizes).toMatchObject({ pot: 0, final: false });
    expect(paid(prizes)).toEqual(['', '']);
  });

  test('neither a ghost nor someone who left before the first bell pays in', async () => {
    const { api, ids, start } = await cardClub(server, FOUR, {
      season: { buyIn: 500, prizes: [prize('most-even')] },
    });
    const night = await start('2027-01-12', FOUR);
    await api.delete(`${night.path}/players/${ids.Di}`);
    await night.playOnPaper(1);
    expect(paid(await api.get(`${night.path}/prizes`))).toEqual(['Ada 500, Bea 500, Cy 500']);
  });

  test("a night's own buy-in and prizes lie over its season's, and it pays though not counted", async () => {
    const { api, night, read } = await nightWith([prize('most-wins')]);
    await api.patch(night.path, { buyIn: 1000, prizes: [prize('most-losses')], counted: false });
    expect(paid(await read())).toEqual(['Di 4000']);
    await api.patch(night.path, { buyIn: null, prizes: null });
    expect(paid(await read())).toEqual(['Ada 1200, Bea 1200']);
  });

  test('the last Bunko is the last one rolled, at whichever table', async () => {
    const names = [...FOUR, 'Eve', 'Flo', 'Gia', 'Hal'];
    const { api, start } = await cardClub(server, names, {
      season: { buyIn: 100, prizes: [prize('last-bunko')], rules: { bell: 'by-hand' } },
    });
    const night = await start('2027-01-12', names);
    await night.open();
    await night.roll(2, ['bunko', 'bunko']);
    await night.roll(1, ['miss', 'bunko']);
    await night.ring();
    expect(paid(await api.get(`${night.path}/prizes`))).toEqual(['Bea 800']);
  });
});

describe('a roll-off', () => {
  test('gives a split prize to one, can be put right, and can be withdrawn', async () => {
    const { api, path, read, rollOff } = await nightWith([prize('most-wins')]);
    expect(paid(await read())).toEqual(['Ada 1200, Bea 1200']);
    expect(paid(await rollOff('Ada'))).toEqual(['Ada 2400']);
    await rollOff('Bea');
    expect((await read()).items).toMatchObject([
      {
        winners: [{ name: 'Bea' }],
        level: [{ name: 'Ada' }, { name: 'Bea' }],
        settledBy: 'roll-off',
      },
    ]);
    expect(paid(await api.delete(`${path}/1/roll-off`))).toEqual(['Ada 1200, Bea 1200']);
  });

  test('lapses when a correction changes who is level, and holds again if that is put back', async () => {
    const { read, rollOff, correct } = await nightWith([prize('most-wins')]);
    await rollOff('Ada');
    await correct('Cy', [7, 3]);
    expect(paid(await read())).toEqual(['Ada 800, Bea 800, Cy 800']);
    await correct('Cy', [8, 2]);
    expect((await read()).items).toMatchObject([{ winners: [{ name: 'Cy' }], settledBy: null }]);
    await correct('Cy', [4, 6]);
    expect(paid(await read())).toEqual(['Ada 2400']);
  });

  test('stays with its prize when the prizes are renamed and reordered', async () => {
    const { api, night, read, rollOff } = await nightWith([prize('most-wins')]);
    await rollOff('Ada');
    const prizes = [prize('most-losses'), { ...prize('most-wins'), name: 'Champion' }];
    await api.patch(night.path, { prizes });
    expect(paid(await read())).toEqual(['Di 1200', 'Ada 1200']);
  });

  test('sent again after it was withdrawn, it records nothing', async () => {
    const { api, ids, path, rollOff } = await nightWith([prize('most-wins')]);
    const id = randomUUID();
    await rollOff('Ada', { id });
    await api.delete(`${path}/1/roll-off`);
    expect(paid(await rollOff('Ada', { id }))).toEqual(['Ada 1200, Bea 1200']);
    await expectProblem(
      api.try.put(`${path}/1/roll-off`, { id, winnerId: ids.Bea }),
      409,
      'id-taken',
    );
  });

  test('is refused for someone who is not level, and for a prize that is not tied', async () => {
    const prizes = [prize('most-wins'), prize('most-losses'), prize('draw')];
    const { api, ids, path, read } = await nightWith(prizes);
    const before = await read();
    const put = (number: number, winnerId?: string) =>
      api.try.put(`${path}/${number}/roll-off`, { winnerId });
    await expectProblem(put(1, ids.Cy), 409, 'not-level');
    await expectProblem(put(2, ids.Di), 409, 'not-level');
    await expectProblem(put(3, ids.Di), 409, 'not-level');
    await expectProblem(put(4, ids.Ada), 404, 'not-found');
    await expectProblem(put(1, randomUUID()), 404, 'not-found');
    await expectInvalid(put(1), '/winnerId');
    expect(await api.delete(`${path}/3/roll-off`)).toEqual(before);
  });

  test('frees its loser for a later prize when each may win only one', async () => {
    const { read, rollOff } = await nightWith([prize('most-wins', 3), prize('most-bunkos')], {
      onePrizeEach: true,
    });
    expect(paid(await read())).toEqual(['Ada 1200, Bea 1200', '']);
    expect(paid(await rollOff('Ada'))).toEqual(['Ada 1800', 'Bea 600']);
  });
});

describe('a draw', () => {
  const winnersOf = ({ items }) => items.map(({ winners }) => winners[0]?.name);

  test('waits for the end of the night, and then everyone who reads sees one winner', async () => {
    const { club, night, path, read } = await nightWith(Array(8).fill(prize('draw')), {
      finished: false,
    });
    expect(paid(await read())).toEqual(Array(8).fill(''));
    await night.finish();

    const member = await club.key('member');
    const [first, ...others] = await Promise.all(Array.from({ length: 6 }, () => member.get(path)));
    for (const again of [...others, await read()]) expect(again).toEqual(first);
    for (const name of winnersOf(first)) expect(FOUR).toContain(name);
    expect(first.items[0]).toMatchObject({ amount: 300, settledBy: 'draw', level: [] });
  });

  test('is not made again for a latecomer, a correction or a new name', async () => {
    const { api, night, read, correct } = await nightWith(Array(8).fill(prize('draw')));
    const drawn = winnersOf(await read());
    await correct('Eve', [1, 0]);
    await correct('Ada', [0, 10]);
    await api.patch(night.path, { prizes: Array(8).fill({ ...prize('draw'), name: 'Door' }) });
    expect(winnersOf(await read())).toEqual(drawn);
  });

  test('gives nobody two prizes when each may win only one', async () => {
    const { read } = await nightWith([prize('most-wins'), ...Array(3).fill(prize('draw'))], {
      onePrizeEach: true,
    });
    const [, second, third, fourth] = winnersOf(await read());
    expect([[second, third].sort(), fourth]).toEqual([['Cy', 'Di'], undefined]);
  });

  test('passes on if a correction rules its winner out, and back if that is put right', async () => {
    const { read, correct } = await nightWith([prize('most-wins'), prize('draw')], {
      onePrizeEach: true,
    });
    const [, drawn] = winnersOf(await read());
    await correct(drawn, [10, 0]);
    const [champion, redrawn] = winnersOf(await read());
    expect(champion).toBe(drawn);
    expect(FOUR.filter((name) => name !== drawn)).toContain(redrawn);
    await correct(drawn, TIED[drawn]);
    expect(winnersOf(await read())[1]).toBe(drawn);
  });

  test('is stored by the finish, or by the write that adds it later', async () => {
    const { api, night, season, read, correct } = await nightWith([prize('draw')]);
    const stored = () => server.prisma.prizeRuling.count({ where: { nightId: night.id } });
    expect(await stored()).toBe(1);

    await api.patch(season, { prizes: Array(8).fill(prize('draw')) });
    await api.post(`${season}/apply-terms`, { nightIds: [night.id] });
    const drawn = winnersOf(await read());
    expect(drawn.filter((name) => FOUR.includes(name))).toHaveLength(8);
    expect([winnersOf(await read()), await stored()]).toEqual([drawn, 8]);
    await correct('Ada', [0, 10]);
    expect([winnersOf(await read()), await stored()]).toEqual([drawn, 8]);
  });

  test('takes in everyone who is there, with or without a result, but nobody who has left', async () => {
    const season = { prizes: Array(5).fill(fixed('draw', 0)), oneDrawEach: true };
    const { api, ids, start, enter } = await cardClub(server, [...FOUR, 'Eve', 'Flo'], { season });
    const night = await start('2027-01-12', FOUR);
    await api.put(`${night.path}/arrivals/${ids.Eve}`);
    await api.delete(`${night.path}/players/${ids.Di}`);
    expect(winnersOf(await api.put(`${night.path}/prizes/1/draw`))[0]).toBeDefined();
    await enter(night, 'Ada', [1, 0]);
    await night.finish();
    expect(winnersOf(await api.get(`${night.path}/prizes`)).sort()).toEqual([
      'Ada',
      'Bea',
      'Cy',
      'Eve',
      undefined,
    ]);
  });

  test('can be kept to one each apart from the score prizes', async () => {
    const prizes = [prize('most-bunkos'), ...Array(4).fill(prize('draw')), prize('most-wins')];
    const { read } = await nightWith(prizes, { onePrizeEach: true, oneDrawEach: true });
    const winners = winnersOf(await read());
    expect([winners[0], winners.slice(1, 5).sort(), winners[5]]).toEqual(['Bea', FOUR, 'Ada']);
  });

  test('is made again for a winner who has gone home, once for each, and leaves the other draws alone', async () => {
    const { api, ids, path, read } = await nightWith([prize('draw'), prize('draw')], {
      oneDrawEach: true,
    });
    const again = (name: string) => api.put(`${path}/1/draw`, { insteadOf: ids[name] });
    const [first, other] = winnersOf(await read());
    const [second] = winnersOf(await again(first));
    expect(winnersOf(await again(first))).toEqual([second, other]);
    const [third] = winnersOf(await again(second));
    expect([first, second, third, winnersOf(await read())[1]].sort()).toEqual(FOUR);
  });

  test('keeps its winner if there is nobody else to draw', async () => {
    const { api, ids, path, read } = await nightWith(
      [prize('most-wins'), prize('most-losses'), prize('draw')],
      { onePrizeEach: true },
    );
    await expectProblem(
      api.try.put(`${path}/3/draw`, { insteadOf: ids.Cy }),
      409,
      'nobody-eligible',
    );
    expect(winnersOf(await read())[2]).toBe('Cy');
  });

  test('can be made early, once', async () => {
    const { api, night, path, read } = await nightWith([prize('draw')], { finished: false });
    const { items } = await api.put(`${path}/1/draw`);
    expect(items).toMatchObject([{ amount: 2400, settledBy: 'draw' }]);
    for (let again = 0; again < 5; again++)
      expect((await api.put(`${path}/1/draw`)).items).toEqual(items);
    await night.finish();
    expect((await read()).items).toEqual(items);
  });

  test("a name from a real hat replaces the server's", async () => {
    const { api, ids, path, read } = await nightWith([prize('draw')]);
    const [drawn] = winnersOf(await read());
    const name = FOUR.find((other) => other !== drawn);
    await api.put(`${path}/1/draw`, { winnerId: ids[name] });
    expect((await read()).items).toMatchObject([
      { winners: [{ name }], settledBy: 'draw-by-hand' },
    ]);
  });

  test('is refused for another kind of prize, for someone absent, and with an empty hat', async () => {
    const { api, club, ids, path, seasonId } = await nightWith([prize('most-wins'), prize('draw')]);
    await expectProblem(api.try.put(`${path}/1/draw`), 409, 'not-a-draw');
    await expectProblem(api.try.put(`${path}/2/draw`, { winnerId: ids.Eve }), 409, 'not-level');
    const unplayed = `/v1/nights/${await club.addNight(seasonId)}`;
    await expectProblem(api.try.put(`${unplayed}/prizes/2/draw`), 409, 'nobody-eligible');
  });
});

describe('naming winners', () => {
  test('gives any prize to anyone of the club, until it is withdrawn', async () => {
    const { api, ids, path, read, rollOff } = await nightWith([
      prize('most-wins'),
      fixed('last-bunko', 0),
      fixed('by-hand', 501),
    ]);
    const name = (number: number, ...names: string[]) =>
      api.put(`${path}/${number}/winners`, { playerIds: names.map((each) => ids[each]) });
    await rollOff('Ada');
    expect(paid(await read())).toEqual(['Ada 2400', '', '']);
    await name(1, 'Di');
    await name(2, 'Cy');
    const named = await name(3, 'Eve');
    expect(paid(named)).toEqual(['Di 1899', 'Cy 0', 'Eve 501']);
    expect(named.items[0].settledBy).toBe('by-hand');
    expect(paid(await api.delete(`${path}/1/winners`))[0]).toBe('Ada 1899');
  });

  test('is refused for a stranger, for nobody, and for a prize that is not there', async () => {
    const { api, ids, path } = await nightWith([prize('by-hand')]);
    await expectProblem(
      api.try.put(`${path}/1/winners`, { playerIds: [randomUUID()] }),
      404,
      'not-found',
    );
    await expectInvalid(api.try.put(`${path}/1/winners`, { playerIds: [] }), '/playerIds');
    await expectProblem(
      api.try.put(`${path}/2/winners`, { playerIds: [ids.Ada] }),
      404,
      'not-found',
    );
  });
});

describe('a pay-out', () => {
  test('stays as it was paid, and warns only when the results say otherwise', async () => {
    const { api, club, night, season, read, correct, payOut } = await nightWith([
      prize('most-wins'),
      prize('draw'),
    ]);
    const recorded = await payOut();
    expect(recorded).toMatchObject({ paidOutAt: expect.any(String), warnings: [] });
    await api.patch(season, {
      buyIn: 1000,
      kitty: { percent: 50 },
      prizes: [prize('most-losses')],
    });
    expect(await read()).toEqual(recorded);

    await correct('Cy', [9, 1]);
    expect(await payOut()).toEqual({
      ...recorded,
      warnings: [expect.objectContaining({ code: 'payout-differs' })],
    });
    await correct('Cy', TIED.Cy);
    expect(await read()).toEqual(recorded);

    expect(paid(await api.delete(`${night.path}/payout`))[0]).toBe('Ada 600, Bea 600');
    const events = await api.all(`${club.path}/events?types=PayoutRecorded,PayoutWithdrawn`);
    expect(events.map(({ type, data }) => [type, data.nightId])).toEqual([
      ['PayoutRecorded', night.id],
      ['PayoutWithdrawn', night.id],
    ]);
  });

  test('can be withdrawn to follow a correction, without taking on what the season asks today', async () => {
    const { api, night, season, correct, payOut } = await nightWith([prize('most-wins')]);
    await payOut();
    await api.patch(season, { buyIn: 1000, kitty: { percent: 50 }, prizes: [] });
    await correct('Cy', [9, 1]);
    expect(paid(await api.delete(`${night.path}/payout`))).toEqual(['Cy 2400']);
  });

  test('waits for the finish', async () => {
    const { api, night } = await nightWith([prize('most-wins')], { finished: false });
    await expectProblem(api.try.put(`${night.path}/payout`), 409, 'night-not-finished');
  });
});

test("a knock-out's places take their prizes in turn", async () => {
  const night = await tableroNight(server, { people: 4 });
  const { api, path, players } = night;
  await api.patch(path, { prizes: [3000, 2000, 1000].map((amount) => fixed('place', amount)) });
  await api.post(`${path}/knock-out`, { players });
  for (const [winner, loser] of [
    [3, 0],
    [1, 2],
    [3, 1],
  ])
    await (await night.pair(players[loser], players[winner])).play({ type: 'report', winner: 'b' });
  const { items } = await api.get(`${path}/prizes`);
  const won = items.map(({ winners }) =>
    winners.map(({ playerId, amount }) => [players.indexOf(playerId), amount]).sort(),
  );
  expect(won).toEqual([
    [[3, 3000]],
    [[1, 2000]],
    [
      [0, 500],
      [2, 500],
    ],
  ]);
});
