import { Problem } from './problem.js';

const TRY_LATER = { 'retry-after': '10' };

interface Limits {
  readonly total: number;
  /** The most for one holder. All who have no name count as one. */
  readonly share: number;
  readonly whenFull: string;
  readonly whenOverShare: (holder: string | null) => string;
}

/** Something scarce that requests hold for a while, and of which nobody may take all. */
export class Quota {
  private taken = 0;
  private readonly takenBy = new Map<string | null, number>();

  constructor(private readonly limits: Limits) {}

  /** Throws a problem if there is not enough. Whoever takes must give back. */
  take(holder: string | null, amount: number): void {
    const { total, share, whenFull, whenOverShare } = this.limits;
    if (this.taken + amount > total) throw new Problem('unavailable', whenFull, {}, TRY_LATER);
    if ((this.takenBy.get(holder) ?? 0) + amount > share)
      throw new Problem('rate-limited', whenOverShare(holder), {}, TRY_LATER);
    this.count(holder, amount);
  }

  giveBack(holder: string | null, amount: number): void {
    this.count(holder, -amount);
  }

  private count(holder: string | null, change: number): void {
    this.taken += change;
    const own = (this.takenBy.get(holder) ?? 0) + change;
    if (own === 0) this.takenBy.delete(holder);
    else this.takenBy.set(holder, own);
  }
}
