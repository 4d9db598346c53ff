import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { peopleHere, seatingOf } from '../../../../src/games/bunko/rules/night.js';
import { ROTATIONS } from '../../../../src/games/bunko/rules/rules.js';
import { drawSeats } from '../../../../src/games/bunko/rules/seating.js';
import { seatingWarnings, startWarnings } from '../../../../src/games/bunko/rules/warnings.js';
import { seeded } from '../../../support/dice.js';
import { expectEveryoneSeatedOnce } from '../../../support/seating.js';
import { Room, people } from './room.js';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 1);

const chairOf = (tables, player: string) => tables.flat().indexOf(player);
const tableOf = (tables, player: string) => Math.floor(chairOf(tables, player) / 4) + 1;
const partnerOf = (tables, player: string) => tables.flat()[chairOf(tables, player) ^ 2];

function roomWith(rules, everyone: string[], stationary: string[], friends = []) {
  const tables = drawSeats(everyone, { friends, stationary: new Set(stationary) });
  return new Room(rules, everyone.length, { tables, stationary });
}

function settle(room: Room, winnerAt: () => 'a' | 'b') {
  for (const { number: table } of room.round.tables)
    room.must({
      type: 'ReportTally',
      round: room.night.opened,
      table,
      result: winnerAt(),
      bunkos: {},
      bunkettes: {},
      byOrganiser: true,
    });
}

function nextSeats({ night, round }: Room) {
  const next = night.rounds[night.opened];
  const warned = Object.fromEntries(
    seatingWarnings(night, next).map(({ code, playerIds }) => [code, playerIds.toSorted()]),
  );
  return { before: seatingOf(round), after: seatingOf(next), warned };
}

describe.each(ROTATIONS)('under the rotation %s', (rotation) => {
  const check = (property: (random: ReturnType<typeof seeded>) => void) =>
    fc.assert(
      fc.property(fc.nat(), (seed) => property(seeded(seed))),
      { seed: 21, numRuns: 40 * RUNS },
    );

  test('however many are stationary, each keeps her chair, and a partnership that lasts is warned of', () =>
    check(({ below, shuffle, pick, chance }) => {
      const everyone = shuffle(people(2 + below(30)));
      const stationary = shuffle(everyone).slice(0, 1 + below(everyone.length));
      const headTableKeepsPartners = chance(0.3);
      const room = roomWith({ rotation, headTableKeepsPartners }, everyone, stationary);
      while (room.night.opened < 6) {
        settle(room, () => pick(['a', 'b'] as const));
        const { before, after, warned } = nextSeats(room);
        expectEveryoneSeatedOnce(after, everyone);
        expect(
          stationary.filter((player) => chairOf(after, player) !== chairOf(before, player)),
        ).toEqual([]);
        const kept = everyone.filter(
          (player) =>
            partnerOf(after, player) &&
            partnerOf(after, player) === partnerOf(before, player) &&
            !(headTableKeepsPartners && tableOf(after, player) === 1),
        );
        expect([warned['partners-kept'] ?? [], warned['stationary-moved']]).toEqual([
          kept.sort(),
          undefined,
        ]);
        room.open();
      }
    }));

  test('with up to two at a table, nobody keeps her partner, and at most one other is sent elsewhere for each', () =>
    check(({ below, shuffle, pick }) => {
      const tables = 1 + below(8);
      const everyone = shuffle(people(4 * tables));
      const stationary = everyone.slice(0, 1 + below(2 * tables));
      const room = roomWith({ rotation }, everyone, stationary);
      while (room.night.opened < 6) {
        const usual = Object.assign(new Room(), { night: { ...room.night, stationary: [] } });
        const winners = room.round.tables.map(() => pick(['a', 'b'] as const));
        for (const each of [room, usual])
          settle(
            each,
            (
              (queue) => () =>
                queue.shift()
            )([...winners]),
          );
        const { after, warned } = nextSeats(room);
        expect(warned).toEqual({});
        const diverted = everyone.filter(
          (player) =>
            !stationary.includes(player) &&
            tableOf(after, player) !== tableOf(nextSeats(usual).after, player),
        );
        expect(diverted.length).toBeLessThanOrEqual(stationary.length);
        room.open();
      }
    }));

  test('as people come and go, a stationary player who has to move is warned of', () =>
    check(({ below, shuffle, pick }) => {
      const roster = people(16);
      const stationary = shuffle(roster).slice(0, 1 + below(10));
      const first = shuffle(roster).slice(0, 2 + below(14));
      const room = roomWith(
        { rotation },
        first,
        stationary.filter((player) => first.includes(player)),
      );
      while (room.night.opened < 6) {
        settle(room, () => pick(['a', 'b'] as const));
        for (const playerId of shuffle(roster).slice(0, 3))
          room.try({
            type: pick(['Join', 'Leave'] as const),
            playerId,
            stationary: stationary.includes(playerId),
          });
        const { before, after, warned } = nextSeats(room);
        expectEveryoneSeatedOnce(after, peopleHere(room.night));
        const chairs = (player: string) => [chairOf(before, player), chairOf(after, player)];
        const moved = stationary.filter(
          (player) => !chairs(player).includes(-1) && new Set(chairs(player)).size > 1,
        );
        expect(warned['stationary-moved'] ?? []).toEqual(moved.sort());
        room.open();
      }
    }));
});

test('an opponent goes in the place of a stationary winner', () => {
  const room = new Room({ rotation: 'ladder' }, 12, { stationary: ['p9'] });
  settle(room, () => 'a');
  const { after } = nextSeats(room);
  expect(['p9', 'p10', 'p11', 'p12'].map((player) => tableOf(after, player))).toEqual([3, 2, 2, 3]);
});

test('someone made stationary between rounds gets back the chair that she played in', () => {
  const room = new Room({ rotation: 'winners-move' }, 12);
  settle(room, () => 'a');
  expect(tableOf(nextSeats(room).after, 'p5')).toBe(1);
  room.must({ type: 'SetStationary', playerIds: ['p5'] });
  expect(chairOf(nextSeats(room).after, 'p5')).toBe(4);
});

describe('a draw', () => {
  test('spreads the stationary, away from the head table and the last, and warns when two must face each other', () => {
    const tables = drawSeats(people(20), { friends: [], stationary: new Set(people(3)) });
    expect(people(3).map((player) => tableOf(tables, player))).toEqual([2, 3, 4]);
    expect(startWarnings(roomWith({}, people(4), people(3)).night, [])).toMatchObject([
      { code: 'stationary-partners', playerIds: ['p1', 'p3'] },
    ]);
  });

  test('seats friends at one table, or says that it could not', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const { below, shuffle } = seeded(seed);
        const everyone = people(2 + below(40));
        const free = shuffle(everyone);
        const friends = Array.from({ length: below(12) }, () =>
          free.splice(0, 2 + below(3)),
        ).filter(({ length }) => length > 1);
        const { night } = roomWith({ bell: 'by-hand' }, shuffle(everyone), [], friends);
        const { tables } = night.start;
        expectEveryoneSeatedOnce(tables, everyone);

        const apart = friends.filter(
          (group) => new Set(group.map((player) => tableOf(tables, player))).size > 1,
        );
        expect(startWarnings(night, friends).flatMap(({ playerIds }) => playerIds)).toEqual(
          apart.flat(),
        );
        if (friends.length < tables.length - 1) expect(apart).toEqual([]);
      }),
      { seed: 21, numRuns: 300 * RUNS },
    );
  });
});
