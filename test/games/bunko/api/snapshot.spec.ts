import { expect, test } from '@jest/globals';
import { NIGHT_SNAPSHOT } from '../../../../src/games/bunko/api/snapshot.js';
import { seeded } from '../../../support/dice.js';
import { anyHouseRules } from '../../../support/house-rules.js';
import { anyCommand } from '../../../support/random-commands.js';
import { Room, people } from '../rules/room.js';

const sorted = (ids) => (ids.branches ? ids.branches.map(sorted) : ids.toSorted());

test('whatever a room sends, its night comes back from a snapshot as it was', () => {
  const seen = new Set<string>();
  for (let seed = 1; seed <= 25; seed++) {
    const random = seeded(seed);
    const room = new Room(anyHouseRules(random), 9);
    for (let step = 1; step <= 300; step++) {
      const idempotencyKey = step % 7 === 0 ? { id: `write ${step}`, digest: 'any' } : undefined;
      const command = anyCommand(random, room.night, people(14));
      if (command.type === 'ThrowRolls' && step % 5 !== 0)
        command.rolls.forEach((roll, at) => Object.assign(roll, { id: `roll ${step} ${at}` }));
      room.try({ ...command, idempotencyKey });
      if (step % 100 !== 0) continue;
      const lines = [...NIGHT_SNAPSHOT.toLines(room.night)].join('\n').split('\n');
      const { cards, usedKeys, rollIds, ...rest } = NIGHT_SNAPSHOT.fromLines(lines);
      expect({
        ...rest,
        rollIds: sorted(rollIds),
        cards: cards.toObject(),
        usedKeys: usedKeys.toObject(),
      }).toEqual({
        ...room.night,
        rollIds: sorted(room.night.rollIds),
        cards: room.night.cards.toObject(),
        usedKeys: room.night.usedKeys.toObject(),
      });
    }
    for (const { type } of room.log) seen.add(type);
  }
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'RollThrown',
      'TurnScored',
      'RollVoided',
      'RoundSeated',
      'CardEntered',
    ]),
  );
});
