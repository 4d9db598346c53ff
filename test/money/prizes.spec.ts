import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { type Card, cardClub } from '../standings/card-club.js';
import { expectInvalid, expectProblem } from '../support/api.js';
import { useServer } from '../support/server.js';

const server = useServer();
const FOUR = ['Ada', 'Bea', 'Cy', 'Di'];
const TIED: Record<string, Card> = { Ada: [7, 3], Bea: [7, 3, 1], Cy: [4, 6], Di: [2, 8] };

const prize = (by: string, share = 1) => ({ name: by, by, share });

/** Each prize as a line, such as "Ada 600, Bea 600". */
function paid({ items }) {
  return items.map(({ winners }) =>
    winners.map(({ name, amount }) => `${name} ${amount}`).join(', '),
  );
}

async function nightWith(prizes: object[], { cards = TIED, finished = true, ...season } = {}) {
  const names = Object.keys(cards);
  const league = await cardClub(server, [...names, 'Eve'], {
    season: { buyIn: 600, prizes, ...season },
  });
  const night = await league.start('2027-01-12', names);
  for (const name of names) await league.enter(night, name, cards[name]);
  if (finished) await night.finish();
  const path = `${night.path}/prizes`;
  return {
    ...league,
    night,
    path,
    read: () => league.api.get(path),
    correct: (name: string, card: Card) => league.enter(night, name, card),
    rollOff: (name: string, more = {}) =>
      league.api.put(`${path}/1/roll-off`, { winnerId: league.ids[name], ...more }),
  };
}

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
