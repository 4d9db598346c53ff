import fc from 'fast-check';
import { describe, expect, test } from '@jest/globals';
import { rotate } from '../../../../src/games/bunko/rules/rotation.js';
import { ROTATIONS, resolveRules } from '../../../../src/games/bunko/rules/rules.js';
import { mend, seatInOrder } from '../../../../src/games/bunko/rules/seating.js';
import type { Seats } from '../../../../src/games/bunko/rules/seats.js';
import { partnershipsAt } from '../../../../src/games/bunko/rules/split.js';
import { seeded } from '../../../support/dice.js';
import { expectEveryoneSeatedOnce } from '../../../support/seating.js';
import { people } from './room.js';

const placeOf = (tables: readonly Seats[], player: string) => {
  const table = tables.findIndex((seats) => seats.includes(player));
  const chair = tables[table].indexOf(player);
  return { table: table + 1, chair, partner: tables[table][(chair + 2) % 4] };
};

const teamAWins = (tables: readonly Seats[]) =>
  tables.map((seats) => ({ seats, winner: 'a' as const }));

describe('a rotation', () => {
  test.each([
    ['ring', 3, [1, 3, 1], [2, 2, 3]],
    ['ring', 5, [1, 3, 4, 5, 1], [2, 2, 3, 4, 5]],
    ['ring', 2, [1, 1], [2, 2]],
    ['ladder', 4, [1, 1, 2, 3], [4, 2, 3, 4]],
    ['up-down', 4, [1, 1, 2, 3], [2, 3, 4, 4]],
    ['losers-move', 4, [1, 2, 3, 4], [4, 1, 2, 3]],
    ['winners-move', 4, [4, 1, 2, 3], [1, 2, 3, 4]],
    ...ROTATIONS.map((rotation) => [rotation, 1, [1], [1]] as const),
  ] as const)(
    '%s at %i tables sends the winners to %j and the losers to %j',
    (rotation, count, winners, losers) => {
      const before = seatInOrder(people(count * 4));
      const after = rotate(resolveRules({ rotation }), teamAWins(before), partnershipsAt(before));
      const destinations = (chair: number) =>
        before.map((seats) => placeOf(after, seats[chair]).table);
      expect([0, 1, 2, 3].map(destinations)).toEqual([winners, losers, winners, losers]);
    },
  );

  test('takes the split that repeats fewer partnerships, so four people try all three', () => {
    const rounds = seatInOrder(people(4));
    while (rounds.length < 6)
      rounds.push(...rotate(resolveRules(), teamAWins(rounds.slice(-1)), partnershipsAt(rounds)));
    expect(rounds.map((seats) => placeOf([seats], 'p1').partner).sort()).toEqual([
      'p2',
      'p2',
      'p3',
      'p3',
      'p4',
      'p4',
    ]);
  });

  test('leaves the pairs at a head table that keeps partners, and splits the rest', () => {
    const before = seatInOrder(people(12));
    const after = rotate(
      resolveRules({ headTableKeepsPartners: true }),
      teamAWins(before),
      partnershipsAt(before),
    );
    expect(after[0]).toEqual(['p1', 'p9', 'p3', 'p11']);
    expect(placeOf(after, 'p2').partner).not.toBe('p4');
  });

  test('seats everyone once, parts all partners, pairs no ghosts, and lets one of a staying pair keep her chair', () => {
    const anyNight = fc.record({
      count: fc.integer({ min: 2, max: 41 }),
      rotation: fc.constantFrom(...ROTATIONS),
      seed: fc.nat(),
    });
    fc.assert(
      fc.property(anyNight, ({ count, rotation, seed }) => {
        const { pick } = seeded(seed);
        const rounds = [seatInOrder(people(count))];
        while (rounds.length < 6) {
          const before = rounds.at(-1);
          const results = before.map((seats) => ({ seats, winner: pick(['a', 'b'] as const) }));
          const after = rotate(resolveRules({ rotation }), results, partnershipsAt(rounds.flat()));
          expectEveryoneSeatedOnce(after, people(count));

          const faults = people(count).filter((player) => {
            const [was, now] = [placeOf(before, player), placeOf(after, player)];
            const keepsChair = (one) =>
              one !== null && placeOf(after, one).chair === placeOf(before, one).chair;
            const keptPartner = was.partner !== null && now.partner === was.partner;
            return (
              keptPartner ||
              (now.table === was.table && !keepsChair(player) && !keepsChair(was.partner))
            );
          });
          expect(faults).toEqual([]);
          rounds.push(after);
        }
      }),
      { seed: 21, numRuns: 150 },
    );
  });
});

describe('a first seating', () => {
  test.each([
    [2, [2]],
    [3, [1]],
    [5, [1, 2]],
    [6, [1, 1]],
    [9, [1, 1, 1]],
    [10, [0, 1, 1]],
    [12, [0, 0, 0]],
  ])('of %i people spreads its ghosts as %j', (count, ghosts) => {
    const tables = seatInOrder(people(count));
    expectEveryoneSeatedOnce(tables, people(count));
    expect(tables.map((seats) => seats.filter((player) => player === null).length)).toEqual(ghosts);
  });

  test.each([1997, 2000])('holds %i people at 500 tables', (count) => {
    expectEveryoneSeatedOnce(seatInOrder(people(count)), people(count));
  });
});

describe('a seating is mended', () => {
  const moved = (before, after, players: string[]) =>
    players.filter((player) =>
      ['table', 'chair'].some(
        (part) => placeOf(before, player)[part] !== placeOf(after, player)[part],
      ),
    );

  test.each([
    ["a newcomer takes a ghost's seat", 11, people(12), 0],
    ['a leaver becomes a ghost', 12, people(12).slice(1), 0],
    ['a thirteenth gets a new table and one opponent', 12, people(13), 1],
    ["a ghost's partner leaves", 11, people(11).filter((player) => player !== 'p10'), 1],
    ['a table is no longer needed', 9, people(9).slice(1), 3],
  ])('when %s', (_, count, here, moves) => {
    const before = seatInOrder(people(count));
    const after = mend(before, here);
    expectEveryoneSeatedOnce(after, here);
    expect(
      moved(
        before,
        after,
        here.filter((player) => people(count).includes(player)),
      ),
    ).toHaveLength(moves);
  });

  test('whoever comes and goes', () => {
    const anyone = fc.shuffledSubarray(people(30), { minLength: 2 });
    fc.assert(
      fc.property(anyone, anyone, (were, are) => {
        const mended = mend(seatInOrder(were), are);
        expectEveryoneSeatedOnce(mended, are);
        expect(mend(mended, are)).toEqual(mended);
      }),
      { seed: 21, numRuns: 400 },
    );
  });
});
