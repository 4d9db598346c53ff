import { Injectable } from '@nestjs/common';
import { type ClubEvent, OnClubEvent } from '../clubs/club-events.js';
import { DRAW } from '../games/prize-kinds.js';
import { type Transaction, asJson } from '../platform/database/prisma.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import { Clock } from '../platform/time/clock.js';
import { moneyTermsOf } from '../seasons/money-terms.js';
import { type Lot, atRandom, openDraws } from './draws.js';
import { NightBooks, storeRulings } from './night-books.js';

const NIGHTS_AT_ONCE = 100;

/** Does money's part of a finish or a correction, in the same commit, so that reading changes nothing. */
@Injectable()
export class FinishedNights {
  constructor(
    private readonly books: NightBooks,
    private readonly clock: Clock,
  ) {}

  @OnClubEvent('NightFinished')
  async onFinish(
    { transaction }: Work,
    club: { id: string },
    events: ClubEvent<'NightFinished'>[],
  ): Promise<void> {
    const played = events.filter(({ imported }) => !imported);
    await keepSeasonTerms(transaction, idsOf(events), idsOf(played));
    await noteMembers(transaction, club.id, idsOf(played));
    await this.storeDraws(transaction, idsOf(events), atRandom);
  }

  @OnClubEvent('ResultsCorrected', 'NightChanged')
  onChange(
    { transaction }: Work,
    _club: object,
    events: ClubEvent<'ResultsCorrected' | 'NightChanged'>[],
  ): Promise<void> {
    return this.storeDraws(transaction, idsOf(events));
  }

  /** Makes the open draws of finished nights. Without a `lot`, they go to those whom a read would show. */
  async storeDraws(db: Transaction, nightIds: string[], lot?: Lot): Promise<void> {
    const due = await db.$queryRaw<{ id: string }[]>`
      SELECT id FROM nights
      WHERE id = ANY(${nightIds}::uuid[]) AND season_terms IS NOT NULL
        AND coalesce(prizes, season_terms -> 'prizes') @> ${JSON.stringify([{ by: DRAW }])}::jsonb
      ORDER BY id FOR NO KEY UPDATE`;
    while (due.length > 0) {
      const batch = due.splice(0, NIGHTS_AT_ONCE).map(({ id }) => id);
      for (const book of await this.books.many(db, batch))
        await storeRulings(db, book, openDraws(book, lot ?? book.lot), {
          keyId: null,
          at: this.clock.now(),
        });
    }
  }
}

function idsOf(events: readonly { nightId: string }[]): string[] {
  return events.map(({ nightId }) => nightId);
}

/** An imported night takes none, unless it was given a buy-in or a payment before its results came. */
async function keepSeasonTerms(db: Transaction, all: string[], played: string[]): Promise<void> {
  await db.night.updateMany({ where: { id: { in: all } }, data: { seasonTerms: {} } });
  const withMoney = {
    id: { in: all },
    OR: [{ id: { in: played } }, { buyIn: { not: null } }, { payments: { some: {} } }],
  };
  for (const season of await db.season.findMany({ where: { nights: { some: withMoney } } }))
    await db.night.updateMany({
      where: { ...withMoney, seasonId: season.id },
      data: { seasonTerms: asJson(moneyTermsOf(season)) },
    });
}

/** Whoever joins or leaves the club later changes nothing of what a night is owed. */
async function noteMembers(db: Transaction, clubId: string, nightIds: string[]): Promise<void> {
  if (nightIds.length === 0) return;
  const players = await db.player.findMany({
    where: { clubId, active: true, substitute: false, mergedInto: null, erasedAt: null },
    select: { id: true },
  });
  const members = players.map(({ id }) => id);
  await db.nightMembers.createMany({
    data: nightIds.map((nightId) => ({ nightId, members })),
    skipDuplicates: true,
  });
}
