import type { Refusal } from '../../../platform/decider.js';
import { otherSide } from '../../shared-rules.js';
import type { Share } from './actions.js';
import { sentTo } from './board.js';
import { type InPlay, type Position, added, illegal, won } from './position.js';
import type { TableroRules } from './rules.js';

function leastOf({ tournament }: TableroRules, glasses: number): Omit<Share, 'spectators'> {
  return tournament ? { self: Math.ceil(glasses / 2), opponent: 0 } : { self: 1, opponent: 1 };
}

export function legalShares(rules: TableroRules, { line }: Position): Share[] {
  if (!line) return [];
  const glasses = line.columns.length;
  const least = leastOf(rules, glasses);
  const shares: Share[] = [];
  for (let self = least.self; self <= glasses; self++) {
    for (let opponent = least.opponent; self + opponent <= glasses; opponent++)
      shares.push({ self, opponent, spectators: glasses - self - opponent });
  }
  return shares;
}

export function share(rules: TableroRules, position: InPlay, given: Share): Position | Refusal {
  const { active: maker, stakes } = position;
  const columns = position.line?.columns ?? [];
  const refusal = checkShare(rules, columns.length, given);
  if (refusal) return refusal;

  const refiller = otherSide(maker);
  const cleared = { ...position, line: null, rows: sentTo(refiller, position.rows, columns) };
  if (stakes[refiller] < columns.length) {
    const poured = rules.stake - stakes[maker];
    return won(cleared, maker, 'line', poured <= rules.stake / 2);
  }
  return {
    ...cleared,
    phase: 'roll',
    active: refiller,
    stakes: added(stakes, refiller, -columns.length),
  };
}

function checkShare(
  rules: TableroRules,
  glasses: number,
  { self, opponent, spectators }: Share,
): Refusal | undefined {
  const handedOut = self + opponent + spectators;
  if (handedOut !== glasses) {
    return illegal(
      `The line has ${glasses} glasses, so self, opponent and spectators must add up to ${glasses}, not ${handedOut}.`,
    );
  }
  const least = leastOf(rules, glasses);
  if (self >= least.self && opponent >= least.opponent) return undefined;
  return illegal(
    rules.tournament
      ? `In a tournament the maker drinks at least ${least.self} of ${glasses}.`
      : `Each player drinks at least 1 of the ${glasses} glasses.`,
  );
}
