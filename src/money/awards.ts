import type { PrizeRule } from '../seasons/seasons.dto.js';
import type { NightResult } from '../standings/marks.js';
import { leadersIn } from './categories.js';

/** It holds only while exactly these people are level. */
interface RollOff {
  readonly kind: 'roll-off';
  readonly level: readonly string[];
  readonly winnerId: string;
}

/** The first of these who may win does. Another is drawn only if a correction rules them all out. */
interface Draw {
  readonly kind: 'draw' | 'draw-by-hand';
  readonly drawn: readonly string[];
}

export type Ruling = RollOff | Draw;

/** By the key of the prize that each settles. */
export type Rulings = ReadonlyMap<string, Ruling>;

export interface Contest {
  readonly prizes: readonly PrizeRule[];
  readonly onePrizeEach: boolean;
  readonly results: readonly NightResult[];
}

export interface Award extends PrizeRule {
  /** Such as "draw 2", so that a ruling stays with its prize when the list is renamed or reordered. */
  readonly key: string;
  /** Those with the best claim before any ruling, in the order of their ids. */
  readonly leaders: readonly string[];
  readonly winnerIds: readonly string[];
  readonly settledBy: Ruling['kind'] | null;
}

export function awardsOf({ prizes, onePrizeEach, results }: Contest, rulings: Rulings): Award[] {
  const awards: Award[] = [];
  let field = results;
  for (const prize of prizes) {
    const key = `${prize.by} ${awards.filter(({ by }) => by === prize.by).length + 1}`;
    const leaders = leadersIn(prize.by, field)
      .map(({ playerId }) => playerId)
      .sort();
    const ruling = rulings.get(key);
    const winnerId = ruling && winnerUnder(ruling, leaders);
    const outcome =
      ruling && winnerId
        ? { winnerIds: [winnerId], settledBy: ruling.kind }
        : { winnerIds: prize.by === 'draw' ? [] : leaders, settledBy: null };
    awards.push({ ...prize, key, leaders, ...outcome });

    const paid = new Set(outcome.winnerIds);
    if (onePrizeEach) field = field.filter(({ playerId }) => !paid.has(playerId));
  }
  return awards;
}

function winnerUnder(ruling: Ruling, leaders: readonly string[]): string | undefined {
  if (ruling.kind !== 'roll-off') return ruling.drawn.find((id) => leaders.includes(id));
  return ruling.level.toSorted().join() === leaders.join() ? ruling.winnerId : undefined;
}

export function awaitsDraw({ by, leaders, winnerIds }: Award): boolean {
  return by === 'draw' && winnerIds.length === 0 && leaders.length > 0;
}

/** Earlier winners keep their place, so that taking a correction back restores its draw. */
export function withDrawn(earlier: Ruling | undefined, playerId: string): Ruling {
  return { kind: 'draw', drawn: [...(earlier?.kind === 'draw' ? earlier.drawn : []), playerId] };
}

/** The same ruling, under the ids that its players go by today. */
export function resolved(ruling: Ruling, resolve: (id: string) => string): Ruling {
  return ruling.kind === 'roll-off'
    ? { ...ruling, level: ruling.level.map(resolve), winnerId: resolve(ruling.winnerId) }
    : { ...ruling, drawn: ruling.drawn.map(resolve) };
}
