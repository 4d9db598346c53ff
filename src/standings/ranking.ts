import {
  type Figures,
  type Marks,
  type NightResult,
  type Scoring,
  figureNames,
  figuresOf,
  highestFirst,
} from './marks.js';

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
    highestFirst([...rankBy, 'wins', ...figureNames(scoring)]),
    highestFirst(['losses']),
  ];
  return (one, other) => most(one, other) || losses(other, one);
}

interface Running {
  nights: number;
  /** Her best nights, best first. Where all nights count, just their sum. */
  counted: Figures[];
  /** Null until they are asked for, which for most nights they never are. */
  totals: Totals | null;
}

/** A table that takes nights one at a time, and can be read after any of them. */
export class RunningTable {
  private readonly players = new Map<string, Running>();
  private readonly betterNightFirst: (one: Marks, other: Marks) => number;

  constructor(private readonly method: Method) {
    this.betterNightFirst = bestNightFirst(method);
  }

  add(night: readonly NightResult[]): this {
    const { bestNights, scoring } = this.method;
    for (const { playerId, marks } of night) {
      const player = this.players.get(playerId) ?? { nights: 0, counted: [], totals: null };
      this.players.set(playerId, player);
      player.nights++;
      player.totals = null;
      if (bestNights === undefined)
        player.counted = [figuresOf(scoring, [...player.counted, marks])];
      else this.keepBest(player.counted, figuresOf(scoring, [marks]), bestNights);
    }
    return this;
  }

  /** The ranked first. People who are level share a rank, and are listed in the order of `ties`. */
  places(ties: (one: string, other: string) => number = () => 0): RankedPlayer[] {
    const { rankBy, minNights = 0, isUnranked } = this.method;
    const compare = highestFirst(rankBy);
    const everyone = [...this.players]
      .map(([id, player]) => [id, this.totalsOf(player)] as const)
      .sort(([one, hers], [other, theirs]) => compare(hers, theirs) || ties(one, other));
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

  private keepBest(best: Figures[], night: Figures, most: number): void {
    let [low, high] = [0, best.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.betterNightFirst(best[middle] as Figures, night) <= 0) low = middle + 1;
      else high = middle;
    }
    best.splice(low, 0, night);
    if (best.length > most) best.pop();
  }

  private totalsOf(player: Running): Totals {
    const { bestNights = Infinity, scoring } = this.method;
    return (player.totals ??= {
      nights: player.nights,
      nightsCounted: Math.min(player.nights, bestNights),
      ...figuresOf(scoring, player.counted),
    });
  }
}
