import { Injectable } from '@nestjs/common';
import type { Transaction } from '../platform/database/prisma.js';
import { giveWay, inSlices } from '../platform/time/slices.js';
import { type Ledger, addUp, creditsFor } from './ledger.js';
import { type NightBook, NightBooks, resolverIn } from './night-books.js';

/** Other clubs get their turn between batches. */
const NIGHTS_AT_ONCE = 100;

/** The seasons that were made one from another, earliest first. */
interface Succession {
  readonly clubId: string;
  /** Up to and including the one that was asked for. */
  readonly soFar: string[];
  readonly later: string[];
}

/** Ledgers are stored nowhere: each read adds up a season and those that it was made from. */
@Injectable()
export class Ledgers {
  constructor(private readonly books: NightBooks) {}

  /** `books` are the season's own nights. `supposing` stands in for the stored night with its id. */
  async read(
    db: Transaction,
    seasonId: string,
    supposing?: NightBook,
  ): Promise<{ ledger: Ledger; books: NightBook[] }> {
    const { clubId, soFar, later } = await successionOf(db, seasonId);
    const resolve = await resolverIn(db, clubId);
    const books = await this.nightsOf(db, soFar, supposing);
    const entries = await db.kittyEntry.findMany({
      where: { seasonId: { in: soFar }, withdrawn: false },
    });
    const laterPayments = await db.payment.findMany({
      where: { night: { seasonId: { in: later } } },
    });
    const seasons = soFar.map((id) => ({
      nights: books.filter((book) => book.seasonId === id),
      entries: entries
        .filter((entry) => entry.seasonId === id)
        .map(({ amount, playerId }) => ({ amount, playerId: playerId && resolve(playerId) })),
    }));
    const paidLater = laterPayments.map(({ playerId, amount }) => ({
      playerId: resolve(playerId),
      amount,
    }));
    return {
      ledger: await inSlices(addUp(seasons, paidLater)),
      books: seasons.at(-1)?.nights ?? [],
    };
  }

  /** The night, knowing each player's credit. */
  async withCredit(db: Transaction, night: NightBook): Promise<NightBook> {
    if ((night.paidOut ?? night).terms.buyIn === 0) return night;
    const { soFar } = await successionOf(db, night.seasonId);
    const elsewhere = { night: { seasonId: { in: soFar }, id: { not: night.nightId } } };
    if (!(await db.payment.findFirst({ where: elsewhere }))) return night;
    const { ledger } = await this.read(db, night.seasonId, night);
    return { ...night, credits: creditsFor(ledger, night.nightId) };
  }

  private async nightsOf(
    db: Transaction,
    seasonIds: string[],
    supposing?: NightBook,
  ): Promise<NightBook[]> {
    const nights = await db.night.findMany({
      where: {
        seasonId: { in: seasonIds },
        OR: [{ progress: { status: 'finished' } }, { payments: { some: {} } }],
      },
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
      select: { id: true },
    });
    const books: NightBook[] = [];
    while (nights.length > 0) {
      const batch = nights.splice(0, NIGHTS_AT_ONCE).map(({ id }) => id);
      books.push(...(await this.books.many(db, batch)));
      await giveWay();
    }
    return books.map((book) => (book.nightId === supposing?.nightId ? supposing : book));
  }
}

async function successionOf(db: Transaction, seasonId: string): Promise<Succession> {
  const { clubId } = await db.season.findUniqueOrThrow({ where: { id: seasonId } });
  const links = await db.season.findMany({
    where: { clubId, previousId: { not: null } },
    select: { id: true, previousId: true },
  });
  const follow = (steps: ReadonlyMap<string | null, string | null>): string[] => {
    const found: string[] = [];
    for (let id = steps.get(seasonId); id; id = steps.get(id)) found.push(id);
    return found;
  };
  const earlier = follow(new Map(links.map(({ id, previousId }) => [id, previousId])));
  const later = follow(new Map(links.map(({ id, previousId }) => [previousId, id])));
  return { clubId, soFar: [...earlier.reverse(), seasonId], later };
}
