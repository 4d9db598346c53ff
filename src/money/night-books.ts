import { Injectable } from '@nestjs/common';
import { type Places, type Reply, whoIsComing } from '../attendance/who-is-coming.js';
import { type Game, gameOf } from '../games/list.js';
import type { Entrant } from '../games/prize-kinds.js';
import type { Progress } from '../nights/night-progress.js';
import type { Prisma as Generated } from '../platform/database/generated/client.js';
import { type Transaction, asJson, sqlIn } from '../platform/database/prisma.js';
import { notFound } from '../platform/http/problem.js';
import type { Start } from '../platform/time/starts.js';
import { type Resolve, playedAs } from '../players/roster.js';
import { moneyTermsOf } from '../seasons/money-terms.js';
import { Results } from '../standings/results.js';
import { type Ruling, type Rulings, withIds } from './awards.js';
import { fixedLot } from './draws.js';
import type { LedgerNight } from './ledger.js';
import { type Settlement, paidWithoutTick, settle, settlementWithIds } from './night-money.js';
import type { Winner } from './pay-out.js';

export interface NightBook extends LedgerNight, Start {
  readonly seasonId: string;
  readonly cancelled: boolean;
  /** Those who are expected, by their answers. */
  readonly coming: readonly string[];
  readonly paidOutAt: Date | null;
  /** The id to store for a player: the one that she played under, so that an undone merge finds her. */
  readonly storedId: Resolve;
  /** The ids that its payments were made under. */
  readonly paidAs: readonly string[];
}

/** Who wrote, and when. */
interface Stamp {
  readonly keyId: string | null;
  readonly at: Date;
}

const include = { season: { include: { club: true } }, progress: true } as const;

/** One query, where Prisma would send six at once down a transaction's one connection. */
const PARTS = `
  SELECT night.id,
    (SELECT json_agg(json_build_object('playerId', player_id, 'amount', amount, 'at', at) ORDER BY player_id)
     FROM payments WHERE night_id = night.id) AS payments,
    (SELECT json_object_agg(prize, ruling) FROM prize_rulings WHERE night_id = night.id) AS rulings,
    (SELECT json_agg(player_id) FROM arrivals WHERE night_id = night.id) AS arrivals,
    (SELECT json_agg(json_build_object('playerId', player_id, 'answer', answer, 'asked', asked,
       'substituteId', substitute_id, 'wantsSubstitute', wants_substitute))
     FROM rsvps WHERE night_id = night.id) AS rsvps,
    (SELECT members FROM night_members WHERE night_id = night.id) AS members,
    (SELECT json_build_object('record', record, 'at', at) FROM payouts WHERE night_id = night.id) AS payout
  FROM unnest($1::uuid[]) AS night (id)`;

/** Each is null where the night has none. */
interface Parts {
  readonly id: string;
  readonly payments: (Winner & { at: string | null })[] | null;
  readonly rulings: Record<string, Ruling> | null;
  readonly arrivals: string[] | null;
  readonly rsvps: Reply[] | null;
  readonly members: string[] | null;
  readonly payout: { record: Settlement; at: string } | null;
}

type NightRow = Generated.NightGetPayload<{ include: typeof include }>;

/** Reads all that the money of nights rests on. Stored ids never move in a merge: they are resolved here. */
@Injectable()
export class NightBooks {
  constructor(private readonly results: Results) {}

  async one(db: Transaction, nightId: string): Promise<NightBook> {
    const [book] = await this.many(db, [nightId]);
    if (!book) throw notFound('such night');
    return book;
  }

  /** Of one club, earliest first. */
  async many(db: Transaction, nightIds: string[]): Promise<NightBook[]> {
    const rows = await db.night.findMany({
      where: { id: { in: nightIds } },
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
      include,
    });
    if (!rows[0]) return [];
    const resolve = await resolverIn(db, rows[0].season.clubId);
    const parts = new Map(
      (await sqlIn(db)<Parts>(PARTS, [nightIds])).map((each) => [each.id, each]),
    );
    const books = new Map<string, NightBook>();
    for (const game of new Set(rows.map(({ season }) => season.game as Game))) {
      const own = rows.filter(({ season }) => season.game === game);
      const results = await this.results.asPlayed(
        sqlIn(db),
        game,
        own.map(({ id }) => id),
      );
      for (const row of own)
        books.set(
          row.id,
          bookOf(row, parts.get(row.id) as Parts, results.get(row.id) ?? [], resolve),
        );
    }
    return rows.map(({ id }) => books.get(id) as NightBook);
  }
}

/** The roster's own resolver would query outside the transaction, and may not know of its merge. */
export async function resolverIn(db: Transaction, clubId: string): Promise<Resolve> {
  const merged = await db.player.findMany({
    where: { clubId, mergedInto: { not: null } },
    select: { id: true, mergedInto: true },
  });
  const aliases = new Map(merged.map(({ id, mergedInto }) => [id, mergedInto]));
  return (id) => aliases.get(id) ?? id;
}

function bookOf(
  night: NightRow,
  parts: Parts,
  played: readonly Entrant[],
  resolve: Resolve,
): NightBook {
  const { season, progress } = night;
  const { members, payout } = parts;
  const payments = parts.payments ?? [];
  const distinct = (ids: readonly string[]): string[] => [...new Set(ids.map(resolve))];
  const inNight = (progress?.players ?? []) as unknown as Progress['players'];
  const arrived = (parts.arrivals ?? []).map((id) => ({ id }));
  const storedId = playedAs([...arrived, ...inNight], resolve);
  const finished = progress?.status === 'finished';
  // 0.1.0 drew from those with a result. Its nights keep to that, so that they show the same winners.
  const drawsFromResults = finished && !members;
  const there = drawsFromResults ? [] : [...inNight, ...arrived];
  const replies = { rsvps: parts.rsvps ?? [], capacity: null, inactive: new Set<string>() };
  const places = whoIsComing(replies).coming;

  return {
    nightId: night.id,
    seasonId: season.id,
    startsAt: night.startsAt,
    wallClock: night.wallClock,
    cancelled: night.cancelled && !progress,
    finishedAt: progress?.finishedAt ?? null,
    tracked: isTracked(night),
    terms: moneyTermsOf(season, night),
    kinds: gameOf(season).prizeKinds,
    currency: season.club.currency,
    finished,
    results: played.map(({ playerId, marks }) => ({ playerId: resolve(playerId), marks })),
    present: distinct([...played.map(({ playerId }) => playerId), ...there.map(({ id }) => id)]),
    left: drawsFromResults ? [] : distinct(inNight.filter(({ left }) => left).map(({ id }) => id)),
    rulings: new Map(
      Object.entries(parts.rulings ?? {}).map(([prize, ruling]) => [
        prize,
        withIds(ruling, resolve),
      ]),
    ),
    lot: fixedLot(`${night.id} ${progress?.finishedAt?.toISOString() ?? ''}`, storedId),
    payments: payments.map(({ playerId, amount, at }) => ({
      playerId: resolve(playerId),
      amount,
      at: at === null ? null : new Date(at),
    })),
    members: distinct(members ?? []),
    coming: distinct([...places.keys()]),
    substitutes: substitutesIn(places, resolve),
    paidOut: payout && settlementWithIds(payout.record, resolve),
    paidOutAt: payout && new Date(payout.at),
    paidAs: payments.map(({ playerId }) => playerId),
    storedId,
  };
}

function isTracked({ id, startsAt, season }: NightRow): boolean {
  const { tracksPayments, trackedFrom, firstTrackedId } = season;
  return tracksPayments && (!trackedFrom || startsAt >= trackedFrom || id === firstTrackedId);
}

function substitutesIn(places: Places, resolve: Resolve): Map<string, string> {
  const substitutes = new Map<string, string>();
  for (const [id, member] of places)
    if (member !== null) substitutes.set(resolve(id), resolve(member));
  return substitutes;
}

export async function storePayout(db: Transaction, night: NightBook, stamp: Stamp): Promise<void> {
  const settlement = settlementWithIds(settle(night), night.storedId);
  const payers =
    night.terms.potFrom === 'paid'
      ? [...night.paidAs, ...paidWithoutTick(night).map(night.storedId)]
      : settlement.payers;
  await db.payout.create({
    data: { nightId: night.nightId, record: asJson({ ...settlement, payers }), ...stamp },
  });
}

export async function storeRulings(
  db: Transaction,
  { nightId, storedId }: NightBook,
  rulings: Rulings,
  stamp: Stamp,
): Promise<void> {
  for (const [prize, ruling] of rulings) {
    const columns = { ruling: asJson(withIds(ruling, storedId)), ...stamp };
    await db.prizeRuling.upsert({
      where: { nightId_prize: { nightId, prize } },
      create: { nightId, prize, ...columns },
      update: columns,
    });
  }
}
