import type { Rules } from './rules.js';

export const OUTCOMES = ['miss', 'one', 'two', 'bunkette', 'bunko', 'wipeout'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type Dice = readonly [number, number, number];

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
