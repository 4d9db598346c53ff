import { randomInt } from 'node:crypto';
import { lockNight } from '../clubs/locks.js';
import { type Transaction, asJson } from '../platform/database/prisma.js';
import { Problem } from '../platform/http/problem.js';
import type { Resolve } from '../players/roster.js';
import {
  type Award,
  type Contest,
  type Ruling,
  awaitsDraw,
  awardsOf,
  resolved,
  withDrawn,
} from './awards.js';

export interface NightContest extends Contest {
  readonly nightId: string;
  readonly resolve: Resolve;
  readonly now: Date;
}

/** A night's prizes together with the roll-offs and draws that are recorded for them. */
export class PrizeBook {
  private constructor(
    private readonly db: Transaction,
    private readonly contest: NightContest,
    private readonly rulings: Map<string, Ruling>,
  ) {}

  static async read(db: Transaction, contest: NightContest): Promise<PrizeBook> {
    const rows = await db.prizeRuling.findMany({ where: { nightId: contest.nightId } });
    const rulings = rows.map(
      ({ prize, ruling }) =>
        [prize, resolved(ruling as unknown as Ruling, contest.resolve)] as const,
    );
    return new PrizeBook(db, contest, new Map(rulings));
  }

  /** Writers take turns, so that two who would draw at once see the same winner. */
  static async lock(transaction: Transaction, contest: NightContest): Promise<PrizeBook> {
    await lockNight(transaction, contest.nightId);
    return PrizeBook.read(transaction, contest);
  }

  awards(): Award[] {
    return awardsOf(this.contest, this.rulings);
  }

  award(number: number): Award {
    const award = this.awards()[number - 1];
    if (award) return award;
    throw new Problem(
      'not-found',
      `There is no prize ${number}: the night has ${this.contest.prizes.length}, counted from 1.`,
    );
  }

  async record({ key: prize }: Award, ruling: Ruling, keyId: string | null): Promise<void> {
    const { nightId } = this.contest;
    const columns = { ruling: asJson(ruling), keyId, at: this.contest.now };
    await this.db.prizeRuling.upsert({
      where: { nightId_prize: { nightId, prize } },
      create: { nightId, prize, ...columns },
      update: columns,
    });
    this.rulings.set(prize, ruling);
  }

  draw(award: Award, keyId: string | null): Promise<void> {
    const winnerId = award.leaders[randomInt(award.leaders.length)] as string;
    return this.record(award, withDrawn(this.rulings.get(award.key), winnerId), keyId);
  }

  /** One at a time, because each winner may be out of the next draw. */
  async drawAll(): Promise<void> {
    for (let next; (next = this.awards().find(awaitsDraw));) await this.draw(next, null);
  }

  async dropRollOff({ key: prize, by }: Award): Promise<void> {
    if (by === 'draw') return;
    await this.db.prizeRuling.deleteMany({ where: { nightId: this.contest.nightId, prize } });
    this.rulings.delete(prize);
  }
}
