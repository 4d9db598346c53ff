import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import { publish } from '../clubs/club-events.js';
import { checkRoomForPlayers } from '../clubs/limits.js';
import { lockRosterShared } from '../clubs/locks.js';
import { Prisma, type Transaction } from '../platform/database/prisma.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import { type Page, type PageQuery, mapPage, slicePage } from '../platform/http/paging.js';
import { invalid } from '../platform/http/problem.js';
import { type Warning, withWarnings } from '../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries } from '../platform/idempotency/retries.js';
import { Roster } from '../players/roster.js';
import { checkTakesAnswers, readReplies } from './guest-lists.js';
import { findByName, findOrAddGuest } from './named-guests.js';
import type { Arrival, NewArrival } from './rsvps.dto.js';
import type { WalkIn } from './walk-ins.dto.js';
import { whoIsComing } from './who-is-coming.js';

type Tick = Pick<Arrival, 'nightId' | 'playerId'>;

/** Ticks at the door. Several volunteers may make the same one, and it counts once. */
@Injectable()
export class ArrivalsService {
  constructor(
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly roster: Roster,
  ) {}

  async tick(
    caller: ClubCaller,
    nightId: string,
    player: string,
    { sitsWith: friend }: NewArrival,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Arrival> {
    const { club } = caller;
    await this.retries.once(club, idempotencyKey, async (work) => {
      await lockRosterShared(work.transaction, club);
      const playerId = await this.roster.checkOne(club, player, work.transaction);
      const sitsWith = await this.checkFriend(caller, playerId, friend, work.transaction);
      await this.record(work, caller, { nightId, playerId }, sitsWith);
    });
    return this.warned(await this.read(caller, nightId, player));
  }

  /** Answers as `tick` would. */
  async tryTick(
    caller: ClubCaller,
    nightId: string,
    player: string,
    { sitsWith: friend }: NewArrival,
  ): Promise<Arrival> {
    const was = await this.read(caller, nightId, player);
    const given = await this.checkFriend(caller, was.playerId, friend, this.prisma);
    const sitsWith = given === undefined ? was.sitsWith : given;
    if (!was.arrived || sitsWith !== was.sitsWith) await this.checkMayArrive(was, this.prisma);
    return this.warned({ ...was, arrived: true, sitsWith });
  }

  async addWalkIn(
    caller: ClubCaller,
    nightId: string,
    walkIn: WalkIn,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Arrival> {
    const { club } = caller;
    const { id } = await this.retries.once(club, idempotencyKey, async (work, id) => {
      const playerId = await findOrAddGuest(work, club, walkIn, id);
      await this.record(work, caller, { nightId, playerId });
    });
    const wasMade = await this.prisma.player.count({ where: { id, clubId: club.id } });
    const player = wasMade ? id : ((await findByName(this.prisma, club, walkIn)) ?? id);
    return this.warned(await this.read(caller, nightId, player));
  }

  /** Answers as `addWalkIn` would. */
  async tryWalkIn(caller: ClubCaller, nightId: string, walkIn: WalkIn): Promise<Arrival> {
    const known = await findByName(this.prisma, caller.club, walkIn);
    if (known) return this.tryTick(caller, nightId, known, {});
    await checkRoomForPlayers(this.prisma, caller.club, 1);
    await checkTakesAnswers(this.prisma, nightId);
    const playerId = walkIn.id ?? randomUUID();
    return this.warned({ nightId, playerId, name: walkIn.name, arrived: true, sitsWith: null });
  }

  async untick(
    caller: ClubCaller,
    nightId: string,
    player: string,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Arrival> {
    const { club } = caller;
    await this.retries.once(club, idempotencyKey, async (work) => {
      await lockRosterShared(work.transaction, club);
      const playerId = await this.roster.checkOne(club, player, work.transaction);
      const { count } = await work.transaction.arrival.deleteMany({ where: { nightId, playerId } });
      if (count > 0)
        publish(work, club, { type: 'ArrivalChanged', nightId, playerId, arrived: false });
    });
    return this.read(caller, nightId, player);
  }

  async list(nightId: string, query: PageQuery): Promise<Page<Arrival>> {
    const rows = await this.prisma.arrival.findMany({
      where: { nightId },
      orderBy: { playerId: 'asc' },
    });
    const page = slicePage(rows, query);
    const nameOf = await this.roster.names(page.items.map(({ playerId }) => playerId));
    return mapPage(page, (row) => ({ ...row, name: nameOf(row.playerId), arrived: true }));
  }

  private async record(
    work: Work,
    { club }: ClubCaller,
    where: Tick,
    sitsWith?: string | null,
  ): Promise<void> {
    const { transaction } = work;
    const made = await transaction.arrival.createMany({
      data: { ...where, sitsWith },
      skipDuplicates: true,
    });
    const was = await transaction.arrival.findFirst({ where });
    if (made.count === 0 && (sitsWith === undefined || sitsWith === was?.sitsWith)) return;
    await this.checkMayArrive(where, transaction);
    await transaction.arrival.updateMany({ where, data: { sitsWith } });
    publish(work, club, { type: 'ArrivalChanged', ...where, arrived: true });
  }

  private async checkMayArrive({ nightId, playerId }: Tick, db: Transaction): Promise<void> {
    await checkTakesAnswers(db, nightId);
    await this.roster.checkNotErased([playerId], db);
  }

  private async checkFriend(
    { club }: ClubCaller,
    playerId: string,
    friend: NewArrival['sitsWith'],
    db: Transaction,
  ): Promise<NewArrival['sitsWith']> {
    const sitsWith = friend && (await this.roster.checkOne(club, friend, db));
    if (sitsWith === playerId) throw invalid('/sitsWith', 'Must be someone else.');
    return sitsWith;
  }

  private async warned(arrival: Arrival): Promise<Arrival> {
    if (!arrival.arrived) return arrival;
    const inactive = await this.roster.warnOfInactive([arrival.playerId]);
    return withWarnings(arrival, [...inactive, ...(await this.warningsOf(arrival))]);
  }

  private async read({ club }: ClubCaller, nightId: string, player: string): Promise<Arrival> {
    const playerId = await this.roster.checkOne(club, player);
    const row = await this.prisma.arrival.findFirst({ where: { nightId, playerId } });
    const name = (await this.roster.names([playerId]))(playerId);
    return { nightId, playerId, name, arrived: row !== null, sitsWith: row?.sitsWith ?? null };
  }

  /** The door decides who comes in, so a full hall refuses nobody. */
  private async warningsOf({ nightId, playerId, name }: Arrival): Promise<Warning[]> {
    const replies = await readReplies(this.prisma, nightId);
    if (replies.capacity === null) return [];
    const here =
      1 + (await this.prisma.arrival.count({ where: { nightId, playerId: { not: playerId } } }));
    if (here > replies.capacity)
      return [
        {
          code: 'over-capacity',
          detail: `With her ${here} are here, and there are ${replies.capacity} places.`,
        },
      ];
    const { coming } = whoIsComing(replies);
    return coming.size < replies.capacity || coming.has(playerId)
      ? []
      : [
          {
            code: 'no-place',
            detail: `${String(name)} has no place booked, and every place is spoken for.`,
          },
        ];
  }
}
