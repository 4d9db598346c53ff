import { Injectable } from '@nestjs/common';
import type { ClubCaller, ClubFacts } from '../access/caller.js';
import type { PaidPlayers, Takings } from '../attendance/paid-players.js';
import { CLUB_STREAM_KIND, publish } from '../clubs/club-events.js';
import { lockNight, lockRosterShared } from '../clubs/locks.js';
import { Prisma, type Transaction } from '../platform/database/prisma.js';
import { type Page, PageQuery, mapPage, slicePage } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries } from '../platform/idempotency/retries.js';
import { Clock } from '../platform/time/clock.js';
import { Roster } from '../players/roster.js';
import { StandingsCache } from '../standings/standings-cache.js';
import { creditAndDebt, totalsBy } from './ledger.js';
import { Ledgers } from './ledgers.js';
import { type NightBook, NightBooks } from './night-books.js';
import { paidFromCredit } from './night-money.js';
import { type NewPayment, Payment } from './payments.dto.js';

/** For how long after the finish the door may put a tick right. */
const MENDING_MS = 24 * 3600 * 1000;

type Paid = Pick<Payment, 'paid' | 'amount' | 'fromCredit'>;

/** The ticks for who has paid. Two that were made before a merge both stay, and show as one. */
@Injectable()
export class PaymentsService implements PaidPlayers {
  constructor(
    private readonly books: NightBooks,
    private readonly cache: StandingsCache,
    private readonly clock: Clock,
    private readonly ledgers: Ledgers,
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly roster: Roster,
  ) {}

  /** A `payment` of null takes the tick back. */
  async mark(
    { club, role }: ClubCaller,
    nightId: string,
    player: string,
    payment: NewPayment | null,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Payment> {
    await this.retries.once(club, idempotencyKey, async (work) => {
      const { transaction } = work;
      await lockRosterShared(transaction, club);
      await lockNight(transaction, nightId);
      const playerId = await this.roster.checkOne(club, player, transaction);
      const night = await this.books.one(transaction, nightId);
      const before = totalsBy(night.payments).get(playerId) ?? null;
      const asked = payment && (payment.amount ?? before ?? buyInOf(night));
      if (asked === before) return;
      const amount =
        role === 'organiser' ? asked : await this.atTheDoor(transaction, night, playerId, payment);
      if (amount === before) return;

      const aliases = await transaction.player.findMany({
        where: { clubId: club.id, mergedInto: playerId },
        select: { id: true },
      });
      const hers = [playerId, ...aliases.map(({ id }) => id)];
      if (amount !== null) await trackIfFirst(transaction, night);
      await transaction.payment.deleteMany({ where: { nightId, playerId: { in: hers } } });
      if (amount === null) {
        publish(work, club, { type: 'PaymentWithdrawn', nightId, playerId, amount: before ?? 0 });
        return;
      }
      const at = night.payments.find((each) => each.playerId === playerId)?.at ?? this.clock.now();
      await transaction.payment.create({
        data: { nightId, playerId: night.storedId(playerId), amount, at },
      });
      publish(work, club, { type: 'PaymentRecorded', nightId, playerId, amount });
    });

    const playerId = await this.roster.checkOne(club, player);
    const nameOf = await this.roster.names([playerId]);
    // The ledger is slow to add up, and is needed only if she has no payment.
    const paid =
      whoHasPaid(await this.books.one(this.prisma, nightId)).get(playerId) ??
      whoHasPaid(await this.nightWithCredit(club, nightId), [playerId]).get(playerId);
    return { nightId, playerId, name: nameOf(playerId), paid: false, amount: 0, ...paid };
  }

  async list({ club }: ClubCaller, nightId: string, query: PageQuery): Promise<Page<Payment>> {
    const all = whoHasPaid(await this.nightWithCredit(club, nightId));
    const page = slicePage(
      [...all].sort(([one], [other]) => (one < other ? -1 : 1)),
      query,
    );
    const nameOf = await this.roster.names(page.items.map(([playerId]) => playerId));
    return mapPage(page, ([playerId, paid]) => ({
      nightId,
      playerId,
      name: nameOf(playerId),
      ...paid,
    }));
  }

  async takingsOf(club: ClubFacts, nightId: string): Promise<Takings> {
    const night = await this.nightWithCredit(club, nightId);
    // Until the finish, what she has paid for this very night is a part of her credit.
    const paidHere = totalsBy(night.finished ? [] : night.payments);
    const withCredit = [...(night.credits ?? [])].flatMap(([playerId, all]) => {
      const credit = all - (paidHere.get(playerId) ?? 0);
      return credit > 0 ? { playerId, toPay: Math.max(0, buyInOf(night) - credit) } : [];
    });
    return { paid: new Set(whoHasPaid(night).keys()), withCredit };
  }

  /** Each door asks every few seconds, so the credits are kept until the club's next event. */
  private async nightWithCredit(club: ClubFacts, nightId: string): Promise<NightBook> {
    const feed = await this.prisma.stream.findFirst({
      where: { id: club.id, kind: CLUB_STREAM_KIND },
    });
    const json = await this.cache.read(club, ['credits', nightId, feed], async () => {
      const night = await this.books.one(this.prisma, nightId);
      const { credits = [] } = night.cancelled
        ? night
        : await this.ledgers.withCredit(this.prisma, night);
      return [...credits];
    });
    const credits = new Map(JSON.parse(json) as [string, number][]);
    return { ...(await this.books.one(this.prisma, nightId)), credits };
  }

  /** What someone who is no organiser may record in place of this change, or null for no payment. */
  private async atTheDoor(
    db: Transaction,
    night: NightBook,
    playerId: string,
    payment: NewPayment | null,
  ): Promise<number | null> {
    const before = totalsBy(night.payments).get(playerId);
    const sinceFinish = night.finishedAt && this.clock.now().getTime() - night.finishedAt.getTime();
    if (night.paidOut) throw onlyAnOrganiser('change the payments of a night that is paid out');
    if (before !== undefined && (sinceFinish ?? 0) > MENDING_MS)
      throw onlyAnOrganiser('change a payment more than a day after its night');

    const [buyIn, owed] = [buyInOf(night), await this.owedAt(db, night, playerId)];
    if (before !== undefined && before > Math.max(owed, buyIn))
      throw onlyAnOrganiser('change a payment in advance');
    if (!payment) return null;
    if ((payment.amount ?? 0) > owed) throw onlyAnOrganiser('record more than she owes');
    if (payment.amount !== undefined) return payment.amount;
    if (owed > 0 || buyIn === 0) return Math.min(buyIn, owed);
    const isCovered =
      paidFromCredit(await this.ledgers.withCredit(db, night), [playerId]).length > 0;
    if (isCovered && !night.cancelled) return null;
    throw onlyAnOrganiser('record a payment from someone who owes nothing');
  }

  /** All that she would owe, this night included, if she had been ticked for it and paid nothing. */
  private async owedAt(db: Transaction, night: NightBook, playerId: string): Promise<number> {
    const others = night.payments.filter((each) => each.playerId !== playerId);
    const payments = [...others, { playerId, amount: 0, at: null }];
    const supposing = { ...night, tracked: true, payments };
    const { ledger } = await this.ledgers.read(db, night.seasonId, supposing);
    const toCome = night.finished || night.cancelled ? 0 : buyInOf(night);
    return creditAndDebt((ledger.accounts.get(playerId)?.balance ?? 0) - toCome).owes;
  }
}

/** Credit pays for those who played or, until the finish, for those who are coming or `atTheDoor`. */
function whoHasPaid(night: NightBook, atTheDoor: readonly string[] = []): Map<string, Paid> {
  const paid = new Map<string, Paid>();
  for (const [id, amount] of totalsBy(night.payments)) paid.set(id, { paid: true, amount });
  const people = night.finished
    ? night.results.map(({ playerId }) => playerId)
    : [...night.present, ...night.coming, ...atTheDoor];
  for (const id of paidFromCredit(night, people))
    paid.set(id, { paid: true, amount: 0, fromCredit: true });
  return paid;
}

function buyInOf({ paidOut, terms }: NightBook): number {
  return (paidOut?.terms ?? terms).buyIn;
}

function onlyAnOrganiser(what: string): Problem {
  return new Problem('forbidden', `Only an organiser may ${what}.`);
}

/** A season's first payment turns tracking on, for that night and later ones. */
async function trackIfFirst(db: Transaction, night: NightBook): Promise<void> {
  await db.season.updateMany({
    where: {
      id: night.seasonId,
      tracksPayments: false,
      nights: { every: { payments: { none: {} } } },
    },
    data: { tracksPayments: true, trackedFrom: night.startsAt, firstTrackedId: night.nightId },
  });
}
