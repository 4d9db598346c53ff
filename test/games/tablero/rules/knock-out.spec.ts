import { expect, test } from '@jest/globals';
import { bracketOf, drawOf, progressIn } from '../../../../src/games/tablero/rules/knock-out.js';
import { seeded } from '../../../support/dice.js';

const SIZES = Array.from({ length: 127 }, (_, index) => index + 2);
const seeds = (size: number) => Array.from({ length: size }, (_, index) => String(index + 1));

/** Plays the ties that can begin, in any order and on either side, until there are none. */
function playOut(size: number, pickWinner: (a: string, b: string) => string) {
  const random = seeded(size);
  const plan = { players: seeds(size), draw: drawOf(seeds(size)), afterMatch: 0, withdrawn: [] };
  const matches = [];
  for (;;) {
    const bracket = bracketOf(plan, matches);
    const waiting = bracket.rounds.flat().filter(({ status }) => status === 'waiting');
    if (waiting.length === 0) return { bracket, matches };
    for (const { players } of waiting.filter((_, at) => at === 0 || random.chance(0.8))) {
      const [a, b] = random.chance(0.5) ? [players.a, players.b] : [players.b, players.a];
      const result = { status: 'over', winner: pickWinner(a, b) === a ? 'a' : 'b', skunk: false };
      matches.push({ id: `match ${matches.length}`, players: { a, b }, result });
    }
  }
}

test('six players are drawn with byes for the first two seeds, in opposite halves', () => {
  expect(drawOf(seeds(6))).toEqual(['1', null, '4', '5', '2', null, '3', '6']);
});

test('in brackets of 2 to 128 everyone but the winner loses once, and the byes go to the top seeds', () => {
  const random = seeded(1);
  for (const size of SIZES) {
    const { bracket, matches } = playOut(size, (a, b) => random.pick([a, b]));
    const losers = matches.map(({ players, result }) => players[result.winner === 'a' ? 'b' : 'a']);
    expect([...losers, bracket.winnerId].sort()).toEqual(seeds(size).sort());
    expect([bracket.rounds.length, bracket.displaced]).toEqual([Math.ceil(Math.log2(size)), []]);
    const byes = bracket.rounds[0].filter(({ status }) => status === 'bye');
    expect(byes.map(({ winnerId }) => winnerId).sort()).toEqual(
      seeds(2 ** bracket.rounds.length - size).sort(),
    );

    const progress = [...progressIn(bracket).values()];
    expect(progress.map(({ place }) => place)).toEqual(
      progress.map(({ reached }) => 1 + progress.filter((other) => other.reached > reached).length),
    );
  }
});

test('if the better seed always wins, nobody is placed below a worse seed', () => {
  for (const size of SIZES) {
    const progress = progressIn(playOut(size, (a, b) => (Number(a) < Number(b) ? a : b)).bracket);
    const places = seeds(size).map((seed) => progress.get(seed).place);
    expect(places).toEqual(places.toSorted((one, other) => one - other));
  }
});
