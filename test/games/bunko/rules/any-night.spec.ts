import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { evolve } from '../../../../src/games/bunko/rules/evolve.js';
import { NOT_STARTED } from '../../../../src/games/bunko/rules/night.js';
import { roundsIn } from '../../../../src/games/bunko/rules/rules.js';
import { sheetsOf } from '../../../../src/games/bunko/rules/sheets.js';
import { Refusal } from '../../../../src/platform/decider.js';
import { seeded } from '../../../support/dice.js';
import { anyHouseRules } from '../../../support/house-rules.js';
import { faultsIn } from '../../../support/paper-referee.js';
import { anyCommand } from '../../../support/random-commands.js';
import { Room, people } from './room.js';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 1);

/** Tables roll in any order, and a timekeeper rings where no table may. */
function playOut(room: Room, random: ReturnType<typeof seeded>) {
  for (;;) {
    while (room.status !== 'settled') {
      room.throw(random.pick(room.round.tables.filter(({ tally }) => tally.turnSeat)).number, {
        dice: random.dice(),
      });
      if (room.night.rules.bell === 'by-hand' && room.round.rollCount > 30) room.ring();
    }
    if (room.night.opened === roundsIn(room.night.rules)) return;
    room.open();
  }
}

function replayOf({ log }: Room) {
  return JSON.parse(JSON.stringify(log)).reduce(evolve, NOT_STARTED);
}

describe('a night played out with dice', () => {
  test('under any house rules leaves no table level, and its replay equals the live state', () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 2, max: 18 }), (seed, count) => {
        const random = seeded(seed);
        const room = new Room(anyHouseRules(random), count);
        playOut(room, random);

        expect(faultsIn(room.night)).toEqual([]);
        expect(JSON.stringify(replayOf(room))).toBe(JSON.stringify(room.night));
        const played = sheetsOf(room.night, people(count)).map(({ wins, losses }) => wins + losses);
        expect(new Set(played)).toEqual(new Set([roundsIn(room.night.rules)]));
      }),
      { seed: 21, numRuns: 40 * RUNS },
    );
  });

  test('by twelve under classic rules has 144 wins, 144 losses and about 2,300 rolls', () => {
    const nights = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((seed) => {
      const room = new Room();
      playOut(room, seeded(seed));
      const sheets = sheetsOf(room.night, people(12));
      expect(
        ['wins', 'losses'].map((total) => sheets.reduce((sum, sheet) => sum + sheet[total], 0)),
      ).toEqual([144, 144]);
      return room.log.filter(({ type }) => type === 'RollThrown').length;
    });
    const mean = nights.reduce((sum, rolls) => sum + rolls) / nights.length;
    expect(Math.abs(mean - 2300)).toBeLessThan(250);
  });
});

test('whatever a room sends, the night stays as a second referee says it should be', () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = seeded(seed);
      const room = new Room(anyHouseRules(random), 2 + random.below(12));
      for (let step = 0; step < 200; step++) {
        const command = anyCommand(random, room.night, people(14));
        const decision = room.try(command);
        if (decision instanceof Refusal) continue;
        for (const { type } of decision) seen.add(type);
        const faults = faultsIn(room.night);
        // Sent again, anything that was accepted is a repeat.
        const again = room.try(command);
        if (again instanceof Refusal || again.length > 0)
          faults.push(`its repeat gave ${JSON.stringify(again)}`);
        if (faults.length > 0)
          throw new Error(`After ${JSON.stringify(command)}: ${faults.join('; ')}`);
      }
      expect(JSON.stringify(replayOf(room))).toBe(JSON.stringify(room.night));
    }),
    { seed: 21, numRuns: 150 * RUNS },
  );
  // All but the start, its undoing, an import, the timer and stationary players, or the commands are too tame.
  expect(seen.size).toBe(24);
});
