import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import { publish } from '../clubs/club-events.js';
import { lockNight, lockRosterShared } from '../clubs/locks.js';
import { DRAW } from '../games/prize-kinds.js';
import { Prisma, type Transaction } from '../platform/database/prisma.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import { Problem, invalid } from '../platform/http/problem.js';
import { Warning } from '../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries } from '../platform/idempotency/retries.js';
import { Clock } from '../platform/time/clock.js';
import { showTime } from '../platform/time/times.js';
import { Roster } from '../players/roster.js';
import { peopleCalled } from '../standings/league.js';
import { type Award, type Ruling, awardsOf, levelFor, namingKey } from './awards.js';
import { atRandom, drawnByHand, hatFor, withDrawn } from './draws.js';
import { FinishedNights } from './finished-nights.js';
import { totalsBy } from './ledger.js';
import { Ledgers } from './ledgers.js';
import { type NightBook, NightBooks, storePayout, storeRulings } from './night-books.js';
import { paysAlike, settle, total } from './night-money.js';
import type { Contender, Draw, NamedWinners, Prizes, RollOff } from './prizes.dto.js';

/** What a ruling does to one prize: the keys to store it under, with null for a key to clear. */
type Decide = (award: Award, night: NightBook, db: Transaction) => Changes | Promise<Changes>;
type Changes = Readonly<Record<string, Ruling | null>>;

@Injectable()
export class PrizesService {
  constructor(
    private readonly books: NightBooks,
    private readonly clock: Clock,
    private readonly finishedNights: FinishedNights,
    private readonly ledgers: Ledgers,
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly roster: Roster,
  ) {}

  async read({ club }: ClubCaller, nightId: string): Promise<Prizes> {
    const night = await this.withPot(this.prisma, await this.books.one(this.prisma, nightId));
    const { terms, pot, kitty, players, currency, prizes } = night.paidOut ?? settle(night);
    const { nameOf, byName } = peopleCalled(
      await this.roster.names(
        prizes.flatMap(({ winners, level }) => [
          ...winners.map(({ playerId }) => playerId),
          ...level,
        ]),
      ),
    );
    const named = <Who extends { playerId: string }>(people: readonly Who[]): (Who & Contender)[] =>
      people
        .map((who) => ({ ...who, name: nameOf(who.playerId) }))
        .sort((one, other) => byName(one.playerId, other.playerId));

    const items = prizes.map(
      ({ prize: { name, by, mark, share, amount }, winners, level, settledBy }, index) => ({
        number: index + 1,
        name,
        by,
        mark,
        share,
        fixedAmount: amount,
        amount: total(winners),
        winners: named([...totalsBy(winners)].map(([playerId, amount]) => ({ playerId, amount }))),
        level: named(level.map((playerId) => ({ playerId }))),
        settledBy,
      }),
    );
    const paidOutAt = night.paidOutAt && showTime(night.paidOutAt, club.timeZone);
    return {
      pot,
      kitty,
      buyIn: terms.buyIn,
      players,
      currency,
      final: night.finished,
      items,
      paidOutAt,
      warnings: warningsFor(night),
    };
  }

  recordRollOff(
    caller: ClubCaller,
    nightId: string,
    number: number,
    rollOff: RollOff,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Prizes> {
    return this.rule(caller, nightId, number, idempotencyKey, async (award, _, db) => {
      const winnerId = await this.roster.checkOne(caller.club, rollOff.winnerId, db);
      const level = levelFor(award);
      if (!level.includes(winnerId)) throw notLevel(award, level);
      return { [award.key]: { kind: 'roll-off', level, winnerId }, [namingKey(award)]: null };
    });
  }

  withdrawRollOff(caller: ClubCaller, nightId: string, number: number): Promise<Prizes> {
    return this.rule(caller, nightId, number, undefined, ({ prize, key }) =>
      prize.by === DRAW ? {} : { [key]: null },
    );
  }

  recordDraw(
    caller: ClubCaller,
    nightId: string,
    number: number,
    draw: Draw,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Prizes> {
    if (draw.winnerId && draw.insteadOf)
      throw invalid('/insteadOf', 'Give winnerId or insteadOf, not both.');
    return this.rule(caller, nightId, number, idempotencyKey, async (award, night, db) => {
      const winnerId =
        draw.winnerId && (await this.roster.checkOne(caller.club, draw.winnerId, db));
      const goneHome =
        draw.insteadOf && (await this.roster.checkOne(caller.club, draw.insteadOf, db));
      const ruling = drawFor(night, award, winnerId, goneHome);
      return ruling ? { [award.key]: ruling, [namingKey(award)]: null } : {};
    });
  }

  nameWinners(
    caller: ClubCaller,
    nightId: string,
    number: number,
    { playerIds }: NamedWinners,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Prizes> {
    return this.rule(caller, nightId, number, idempotencyKey, async (award, _, db) => {
      const resolve = await this.roster.check(caller.club, playerIds, db);
      return { [namingKey(award)]: { kind: 'by-hand', winnerIds: playerIds.map(resolve) } };
    });
  }

  withdrawWinners(caller: ClubCaller, nightId: string, number: number): Promise<Prizes> {
    return this.rule(caller, nightId, number, undefined, (award) => ({ [namingKey(award)]: null }));
  }

  recordPayout(
    caller: ClubCaller,
    nightId: string,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Prizes> {
    return this.write(caller, nightId, idempotencyKey, async (work, night) => {
      if (!night.finished)
        throw new Problem('night-not-finished', 'Finish the night before you record its pay-out.');
      if (night.paidOut) return;
      const stamp = { keyId: caller.keyId, at: this.clock.now() };
      await storePayout(work.transaction, await this.withPot(work.transaction, night), stamp);
      publish(work, caller.club, { type: 'PayoutRecorded', nightId });
    });
  }

  withdrawPayout(caller: ClubCaller, nightId: string): Promise<Prizes> {
    return this.write(caller, nightId, undefined, async (work, { paidOut }) => {
      if (!paidOut) return;
      await work.transaction.payout.delete({ where: { nightId } });
      publish(work, caller.club, { type: 'PayoutWithdrawn', nightId });
    });
  }

  /** Credit bears on a pot only if it counts those who paid. */
  private async withPot(db: Transaction, night: NightBook): Promise<NightBook> {
    return night.terms.potFrom === 'paid' ? this.ledgers.withCredit(db, night) : night;
  }

  private rule(
    caller: ClubCaller,
    nightId: string,
    number: number,
    idempotencyKey: IdempotencyKey | undefined,
    decide: Decide,
  ): Promise<Prizes> {
    return this.write(caller, nightId, idempotencyKey, async (work, night) => {
      const { transaction } = work;
      const award = awardsOf(night)[number - 1];
      if (!award)
        throw new Problem(
          'not-found',
          `There is no prize ${number}: the night has ${night.terms.prizes.length}, counted from 1.`,
        );
      const stamp = { keyId: caller.keyId, at: this.clock.now() };
      const changes = await decide(award, night, transaction);
      for (const [prize, ruling] of Object.entries(changes)) {
        if (ruling) await storeRulings(transaction, night, new Map([[prize, ruling]]), stamp);
        else await transaction.prizeRuling.deleteMany({ where: { nightId, prize } });
      }
      // Its new winner may have held a draw.
      await this.finishedNights.storeDraws(transaction, [nightId]);

      const after = await this.books.one(transaction, nightId);
      if (isDeepStrictEqual(after.rulings, night.rulings)) return;
      const playerIds = awardsOf(after)[number - 1]?.winnerIds ?? [];
      publish(
        work,
        caller.club,
        Object.values(changes).some((ruling) => ruling !== null)
          ? { type: 'PrizeDecided', nightId, prize: number, playerIds }
          : { type: 'PrizeDecisionWithdrawn', nightId, prize: number },
      );
    });
  }

  /** Writers take turns, and each begins by storing the draws that readers have been shown. */
  private async write(
    caller: ClubCaller,
    nightId: string,
    idempotencyKey: IdempotencyKey | undefined,
    change: (work: Work, night: NightBook) => Promise<void>,
  ): Promise<Prizes> {
    await this.retries.once(caller.club, idempotencyKey, async (work) => {
      await lockRosterShared(work.transaction, caller.club);
      await lockNight(work.transaction, nightId);
      await this.finishedNights.storeDraws(work.transaction, [nightId]);
      await change(work, await this.books.one(work.transaction, nightId));
    });
    return this.read(caller, nightId);
  }
}

function warningsFor(night: NightBook): Warning[] {
  if (!night.paidOut || paysAlike(night.paidOut, settle(night))) return [];
  const detail =
    'The results or payments of this night now give other prizes than were paid out. To follow them, take the pay-out back and record it again.';
  return [{ code: 'payout-differs', detail }];
}

function notLevel({ prize: { name } }: Award, level: readonly string[]): Problem {
  return new Problem(
    'not-level',
    level.length === 0
      ? `Nobody is level for "${name}", so it needs no roll-off.`
      : `She is not one of the ${level.length} who are level for "${name}". Read the prizes again, and choose from its "level".`,
  );
}

/** Null if the prize's winner stands. */
function drawFor(
  night: NightBook,
  award: Award,
  winnerId?: string,
  goneHome?: string,
): Ruling | null {
  const {
    prize: { name, by },
    leaders,
    winnerIds,
  } = award;
  if (by !== DRAW)
    throw new Problem('not-a-draw', `"${name}" goes by ${by}. Settle a tie with a roll-off.`);
  const who = 'She must be there, and may be ruled out by a prize that she has won.';
  const nobody = new Problem('nobody-eligible', `Nobody is left in the draw for "${name}".`);

  if (winnerId) {
    if (winnerIds.join() === winnerId) return null;
    if (leaders.length === 0) throw nobody;
    if (!leaders.includes(winnerId))
      throw new Problem('not-level', `She is not in the draw for "${name}". ${who}`);
    return drawnByHand(night, award, winnerId);
  }
  if (winnerIds.length > 0 && !(goneHome && winnerIds.includes(goneHome))) return null;
  const hat = hatFor(night, awardsOf(night), award);
  if (hat.length === 0) throw nobody;
  return withDrawn(night, award, atRandom(hat, award.key));
}
