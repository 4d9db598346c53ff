import type { Rules } from './rules.js';

export const OUTCOMES = ['miss', 'one', 'two', 'bunkette', 'bunko', 'wipeout'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type Dice = readonly [number, number, number];

const FACES = [1, 2, 3, 4, 5, 6];
const THROWS = FACES.flatMap((first) =>
  FACES.flatMap((second) => FACES.map((third): Dice => [first, second, third])),
);

export function outcomeOf(rules: Rules, target: number, dice: Dice): Outcome {
  const [first, second, third] = dice;
  if (first === second && second === third) {
    if (first === target) return 'bunko';
    return first === 1 && rules.wipeout ? 'wipeout' : 'bunkette';
  }
  const hits = dice.filter((die) => die === target).length;
  if (hits === 0) return 'miss';
  return hits === 1 ? 'one' : 'two';
}

/** The club's own marks that these dice earn. */
export function marksFor({ marks }: Rules, dice: Dice): Record<string, number> {
  const earned = marks.filter((mark) => mark.dice?.toSorted().join() === dice.toSorted().join());
  return Object.fromEntries(earned.map(({ key }) => [key, 1]));
}

export function isPossible(rules: Rules, target: number, outcome: Outcome): boolean {
  return outcome !== 'wipeout' || (rules.wipeout && target !== 1);
}

export function pointsFor(rules: Rules, outcome: Outcome): number {
  const points = {
    miss: 0,
    one: 1,
    two: 2,
    bunkette: rules.bunkettePoints,
    bunko: rules.bunkoPoints,
    wipeout: 0,
  };
  return points[outcome];
}

export function keepsDice(rules: Rules, outcome: Outcome): boolean {
  if (outcome === 'bunkette') return !rules.bunketteEndsTurn;
  return outcome !== 'miss' && outcome !== 'wipeout';
}

export interface ScoringLine {
  readonly outcome: Outcome;
  readonly points: number;
  readonly keepsDice: boolean;
  readonly wipesOut: boolean;
  /** Each in ascending order. */
  readonly throws: Dice[];
}

/** What every throw is worth for a target: the card that lies on the table. */
export function scoringFor(rules: Rules, target: number): ScoringLine[] {
  const throws = THROWS.filter(([low, middle, high]) => low <= middle && middle <= high);
  return OUTCOMES.filter((outcome) => isPossible(rules, target, outcome)).map((outcome) => ({
    outcome,
    points: pointsFor(rules, outcome),
    keepsDice: keepsDice(rules, outcome),
    wipesOut: outcome === 'wipeout',
    throws: throws.filter((dice) => outcomeOf(rules, target, dice) === outcome),
  }));
}
