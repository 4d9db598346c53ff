import { describe, expect, test } from '@jest/globals';
import {
  MAX_ACTIONS,
  decideMatch,
  openActions,
} from '../../../../src/games/tablero/rules/decide-match.js';
import { seekLine } from '../../../../src/games/tablero/rules/line-seeker.js';
import { NO_MATCH, evolveMatch, nextActionIn } from '../../../../src/games/tablero/rules/match.js';
import { resolveRules } from '../../../../src/games/tablero/rules/rules.js';
import { legalShares } from '../../../../src/games/tablero/rules/sharing.js';
import { legalMoves } from '../../../../src/games/tablero/rules/turn.js';
import { Refusal } from '../../../../src/platform/decider.js';
import { seeded } from '../../../support/dice.js';
import { PICK_UP, report, roll, starter, toast } from './actions.js';

/** A match as the event store keeps it: its state, and the events that led there. */
class Stream {
  match = NO_MATCH;
  readonly events = [];

  constructor(choices = {}) {
    const pairing = { nightId: 'night', number: 1, players: { a: 'Ann', b: 'Bea' } };
    this.run({ type: 'StartMatch', id: 'match', ...pairing, rules: resolveRules(choices) });
  }

  run(command) {
    const decision = decideMatch(this.match, command);
    if (decision instanceof Refusal) throw new Error(decision.code);
    this.match = decision.reduce(evolveMatch, this.match);
    this.events.push(...decision);
  }

  take(action) {
    this.run({ type: 'TakeAction', number: nextActionIn(this.match), action });
  }

  undo() {
    this.run({ type: 'UndoAction', number: this.match.standing.peek().number });
  }
}

function choose({ position, pairing }: Stream['match'], luck: ReturnType<typeof seeded>) {
  const { phase, claim, rows } = position;
  if (claim && luck.chance(0.5)) return toast(claim.side, luck.below(7));
  if (claim?.kind === 'queen' && phase === 'roll' && luck.chance(0.7)) return PICK_UP;
  if (phase === 'choose-starter') return starter(luck.pick(['a', 'b']));
  if (phase === 'move') return { type: 'move', moves: seekLine(rows, legalMoves(position)) };
  if (phase === 'share')
    return { type: 'share', ...luck.pick(legalShares(pairing.rules, position)) };
  return roll(luck.die(), luck.die());
}

function playOut(rules, seed: number) {
  const luck = seeded(seed);
  const stream = new Stream(rules);
  while (stream.match.position.phase !== 'over') {
    stream.take(choose(stream.match, luck));
    if (luck.chance(0.03)) stream.undo();
  }
  return stream;
}

describe.each([
  ['casual', {}],
  ['tournament', { tournament: true }],
  ['Muggins', { muggins: true }],
])('seeded matches between line-seeking players, under %s rules,', (_, rules) => {
  const streams = Array.from({ length: 40 }, (_, seed) =>
    playOut({ ...rules, stake: [16, 16, 4, 31][seed % 4] }, seed),
  );

  test('all end on a line that the loser cannot refill, and so never on a toast', () => {
    for (const { match } of streams) {
      const { action, before } = match.standing.peek();
      const loser = match.position.winner === 'a' ? 'b' : 'a';
      expect(action.type).toBe('share');
      expect(before.stakes[loser]).toBeLessThan(before.line.columns.length);
    }
  });

  test('never take a stake below zero, or raise one', () => {
    for (const { match } of streams) {
      const stakes = [match.position, ...match.standing.map(({ before }) => before)]
        .reverse()
        .map(({ stakes }) => stakes);
      for (const side of ['a', 'b']) {
        const left = stakes.map((each) => each[side]);
        expect(left).toEqual(left.toSorted((one, other) => other - one));
        expect(left.at(-1)).toBeGreaterThanOrEqual(0);
      }
    }
  });

  test('count each standing line and toast for its side', () => {
    for (const { match } of streams) {
      const counted = (type: string, by) => ({
        a: 0,
        b: 0,
        ...match.standing
          .filter(({ action }) => action.type === type)
          .countBy(by)
          .toObject(),
      });
      expect(match.position).toMatchObject({
        lines: counted('share', ({ before }) => before.active),
        toasts: counted('toast', ({ action }) => action.side),
      });
    }
    expect(streams.some(({ match }) => match.position.toasts.b > 0)).toBe(true);
  });

  test('replay from their stored events to the live state', () => {
    for (const { match, events } of streams) {
      const replayed = JSON.parse(JSON.stringify(events)).reduce(evolveMatch, NO_MATCH);
      expect(JSON.stringify(replayed)).toBe(JSON.stringify(match));
    }
  });

  test('come out the same without the actions that were undone', () => {
    for (const { match } of streams) {
      const clean = new Stream(match.pairing.rules);
      for (const { action } of match.standing.reverse()) clean.take(action);
      expect(clean.match.position).toEqual(match.position);
    }
  });
});

describe('the limit of actions', () => {
  test('leaves room for the largest stake', () => {
    expect(playOut({ stake: 200 }, 1).match.actions.size).toBeLessThan(MAX_ACTIONS / 2);
  });

  test('stops the play, but lets the winner be reported', () => {
    const stream = new Stream();
    while (stream.match.actions.size < MAX_ACTIONS) stream.take(roll(3, 4));

    expect(openActions(stream.match)).toEqual(['resign', 'report']);
    expect(() => stream.take(roll(3, 4))).toThrow('too-many-actions');
    stream.take(report('b'));
    expect(stream.match.position.winner).toBe('b');
  });
});
