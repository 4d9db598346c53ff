import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import type { Key } from '../access/keys.dto.js';
import { KeysService, type WhichKeys } from '../access/keys.service.js';
import { type ClubEvent, OnClubEvent } from '../clubs/club-events.js';
import { lockRosterExclusive } from '../clubs/locks.js';
import type { Player } from '../platform/database/generated/client.js';
import { Prisma, type Transaction } from '../platform/database/prisma.js';
import { UnitOfWork, type Work } from '../platform/event-store/unit-of-work.js';
import type { Page, PageQuery } from '../platform/http/paging.js';
import { endsOrganiser, lentDetails } from './merge.js';
import { type Person, addressOf, findOwnPerson } from './person.js';
import { KeepsPlayerRecords, type Merge, type PlayerRecordKeeper } from './player-records.js';

const END_WITH_MEMBERSHIP = ['member', 'calendar'];

interface Note {
  /** The duplicate's keys. */
  readonly moved: string[];
  /** The survivor had no email, and took the duplicate's. */
  readonly lentEmail: boolean;
}

/** The keys that act for a player, and the changes to her that end them. */
@Injectable()
@KeepsPlayerRecords()
export class PlayerKeys implements PlayerRecordKeeper<Note> {
  readonly tables = ['keys'];

  constructor(
    private readonly prisma: Prisma,
    private readonly unitOfWork: UnitOfWork,
    private readonly keys: KeysService,
  ) {}

  async list(caller: ClubCaller, player: string, query: PageQuery): Promise<Page<Key>> {
    return this.keys.listWorking(caller.club, await keysOf(this.prisma, caller, player), query);
  }

  revokeAll(caller: ClubCaller, player: string): Promise<void> {
    return this.unitOfWork.run(caller.club, async (work) => {
      await lockRosterExclusive(work.transaction, caller.club);
      await this.keys.end(work, caller.club, await keysOf(work.transaction, caller, player));
    });
  }

  /**
   * Spares the link with which she changed her own email, and the keys that it made, until the next change.
   * A key got by signing in is not spared: she can sign in again.
   */
  async moveToNewEmail(
    { transaction }: Work,
    { keyId }: ClubCaller,
    player: Player,
  ): Promise<void> {
    if (keyId === null) return;
    await transaction.key.updateMany({
      where: {
        playerId: player.id,
        mailedTo: { not: null },
        setId: null,
        OR: [{ id: keyId }, { madeBy: keyId }],
      },
      data: { mailedTo: addressOf(player) },
    });
  }

  @OnClubEvent('PlayerChanged')
  async endAfterChanges(
    work: Work,
    club: { id: string },
    events: ClubEvent<'PlayerChanged'>[],
  ): Promise<void> {
    const whose = (field: string): { in: string[] } => ({
      in: events.filter(({ changed }) => changed?.includes(field)).map(({ playerId }) => playerId),
    });
    const [toggled, readdressed, ticked] = [whose('active'), whose('email'), whose('organiser')];
    const { player, key } = work.transaction;

    if (toggled.in.length > 0) {
      const left = await player.findMany({ where: { id: toggled, active: false } });
      const playerId = { in: left.map(({ id }) => id) };
      await this.keys.end(work, club, { playerId, role: { in: END_WITH_MEMBERSHIP } });
    }
    if (ticked.in.length > 0) {
      const unticked = await player.findMany({ where: { id: ticked, organiser: false } });
      const playerId = { in: unticked.map(({ id }) => id) };
      await this.keys.end(work, club, { playerId, role: 'organiser' });
    }
    if (readdressed.in.length > 0) {
      const players = await player.findMany({ where: { id: readdressed } });
      const addresses = new Map<string | null, string>(
        players.map((each) => [each.id, addressOf(each)]),
      );
      const mailed = await key.findMany({
        where: { playerId: readdressed, mailedTo: { not: null } },
      });
      const astray = mailed.filter(
        ({ playerId, mailedTo }) => mailedTo !== addresses.get(playerId),
      );
      await this.keys.end(work, club, { id: { in: astray.map(({ id }) => id) } });
    }
  }

  async merge(work: Work, merge: Merge): Promise<Note> {
    const { club, duplicate, survivor } = merge;
    if (endsOrganiser(merge))
      await this.keys.end(work, club, { playerId: { in: duplicate.ids }, role: 'organiser' });
    if (duplicate.active && !survivor.active) {
      const hers = { playerId: { in: duplicate.ids }, role: { in: END_WITH_MEMBERSHIP } };
      await this.keys.end(work, club, hers);
    }
    const moved = await work.transaction.key.updateManyAndReturn({
      where: { playerId: { in: duplicate.ids } },
      data: { playerId: survivor.id },
    });
    return {
      moved: moved.map(({ id }) => id),
      lentEmail: lentDetails(merge).includes('email'),
    };
  }

  /** The duplicate gets her keys back. Those that reached her meanwhile act for the survivor, and so end. */
  async unmerge(work: Work, { club, duplicate, survivor }: Merge, note?: Note): Promise<void> {
    const { moved = [], lentEmail = false } = note ?? {};
    await work.transaction.key.updateMany({
      where: { id: { in: moved }, playerId: survivor.id },
      data: { playerId: duplicate.id },
    });
    const reachedHer: WhichKeys[] = [{ madeBy: { in: moved }, role: { not: 'organiser' } }];
    if (lentEmail || (duplicate.email !== null && addressOf(duplicate) !== addressOf(survivor)))
      reachedHer.push({ mailedTo: addressOf(duplicate) });
    await this.keys.end(work, club, { playerId: survivor.id, OR: reachedHer });
  }

  async erase(work: Work, { clubId, ids }: Person): Promise<string[]> {
    const where = { playerId: { in: ids } };
    await this.keys.end(work, { id: clubId }, where);
    const keys = await work.transaction.key.updateManyAndReturn({ where, data: { label: null } });
    return keys.map(({ id }) => id);
  }
}

/** Those of her keys that the caller may list and revoke. */
async function keysOf(db: Transaction, caller: ClubCaller, player: string): Promise<WhichKeys> {
  const { ids } = await findOwnPerson(db, caller, player);
  return {
    playerId: { in: ids },
    ...(caller.role !== 'organiser' && { role: { not: 'organiser' } }),
  };
}
