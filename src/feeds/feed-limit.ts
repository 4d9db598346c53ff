import { Problem } from '../platform/http/problem.js';

const TRY_LATER = { 'retry-after': '10' };

/** Caps the open feeds. No key may take more than half, and nor may all who have no key together. */
export class FeedLimit {
  private taken = 0;
  private readonly takenBy = new Map<string | null, number>();

  constructor(private readonly places: number) {}

  /** Gives the way to leave the place again. */
  take(keyId: string | null): () => void {
    if (this.taken >= this.places) {
      const detail = `This server has its limit of ${this.places} feeds open. Try again later.`;
      throw new Problem('unavailable', detail, {}, TRY_LATER);
    }
    const share = Math.ceil(this.places / 2);
    if ((this.takenBy.get(keyId) ?? 0) >= share) {
      const who = keyId === null ? 'Readers without a key' : 'One key';
      const detail = `${who} may have ${share} feeds open. Close one, or try again later.`;
      throw new Problem('rate-limited', detail, {}, TRY_LATER);
    }
    this.count(keyId, 1);
    return () => {
      this.count(keyId, -1);
    };
  }

  private count(keyId: string | null, change: number): void {
    this.taken += change;
    const own = (this.takenBy.get(keyId) ?? 0) + change;
    if (own === 0) this.takenBy.delete(keyId);
    else this.takenBy.set(keyId, own);
  }
}
