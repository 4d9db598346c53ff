import type { Scoring } from '../games/definition.js';
import { type Figures, type Marks, type NightResult, figuresOf, highestFirst } from './marks.js';

export interface Method {
  readonly scoring: Scoring;
  readonly rankBy: readonly string[];
  readonly minNights?: number;
  readonly bestNights?: number;
  /** True for someone who is listed, but never ranked. */
  readonly isUnranked?: (playerId: string) => boolean;
}

export interface Totals extends Figures {
  readonly nights: number;
  readonly nightsCounted: number;
}

export interface RankedPlayer {
  readonly playerId: string;
  readonly rank: number | null;
  readonly totals: Totals;
}

/** Of two nights that are level by `rankBy`, the better has more of the rest, and fewer losses. */
export function bestNightFirst({ scoring, rankBy }: Method): (one: Marks, other: Marks) => number {
  const [most, losses] = [
    highestFirst([...rankBy, 'wins', ...scoring.marks]),
    highestFirst(['losses']),
  ];
  return (one, other) => most(one, other) || losses(other, one);
}

/** A table that takes nights one at a time, and can be read after any of them. */
export class RunningTable {
  private readonly totals = new Map<string, Totals>();
  /** Kept only under `bestNights`. */
  private readonly best = new Map<string, Figures[]>();

  constructor(private readonly method: Method) {}

  add(night: readonly NightResult[]): this {
    for (const { playerId, marks } of night) {
      const { bestNights = Infinity, scoring } = this.method;
      const before = this.totals.get(playerId);
      const nights = (before?.nights ?? 0) + 1;
      const counted =
        bestNights === Infinity ? [before ?? {}, marks] : this.keepBest(playerId, marks);
      this.totals.set(playerId, {
        nights,
        nightsCounted: Math.min(nights, bestNights),
        ...figuresOf(scoring, counted),
      });
    }
    return this;
  }

  /** The ranked first. People who are level share a rank, and are listed in the order of `ties`. */
  places(ties: (one: string, other: string) => number = () => 0): RankedPlayer[] {
    const { rankBy, minNights = 0, isUnranked } = this.method;
    const compare = highestFirst(rankBy);
    const everyone = [...this.totals].sort(
      ([one, hers], [other, theirs]) => compare(hers, theirs) || ties(one, other),
    );
    const ranked: RankedPlayer[] = [];
    const unranked: RankedPlayer[] = [];
    for (const [playerId, totals] of everyone) {
      if (totals.nights < minNights || isUnranked?.(playerId)) {
        unranked.push({ playerId, rank: null, totals });
        continue;
      }
      const above = ranked.at(-1);
      const isLevel = above && compare(above.totals, totals) === 0;
      ranked.push({ playerId, rank: isLevel ? above.rank : ranked.length + 1, totals });
    }
    return [...ranked, ...unranked];
  }

  ranks(): Map<string, number | null> {
    return new Map(this.places().map(({ playerId, rank }) => [playerId, rank]));
  }

  private keepBest(playerId: string, marks: Marks): Figures[] {
    const best = [...(this.best.get(playerId) ?? []), figuresOf(this.method.scoring, [marks])]
      .sort(bestNightFirst(this.method))
      .slice(0, this.method.bestNights);
    this.best.set(playerId, best);
    return best;
  }
}
