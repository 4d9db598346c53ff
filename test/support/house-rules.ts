import { AFTER_BELLS, BELLS, ROTATIONS, TIEBREAKS } from '../../src/games/bunko/rules/rules.js';
import type { seeded } from './dice.js';

/** Any mix of house rules, with short nights and low goals so that rounds come to an end. */
export function anyHouseRules({ pick, below, chance, die }: ReturnType<typeof seeded>) {
  return {
    quarters: 1 + below(3),
    targets: Array.from({ length: 2 + below(2) }, die),
    goal: pick([1, 3, 6, 21]),
    bunkoPoints: pick([2, 21, 25]),
    bunkettePoints: pick([1, 5]),
    bunketteEndsTurn: chance(0.5),
    wipeout: chance(0.5),
    bell: pick(BELLS),
    afterBell: pick(AFTER_BELLS),
    tiebreak: pick(TIEBREAKS),
    rotation: pick(ROTATIONS),
    headTableKeepsPartners: chance(0.3),
  };
}
