import { Injectable } from '@nestjs/common';
import { type ClubCaller, belongsToClub } from '../access/caller.js';
import { publish } from '../clubs/club-events.js';
import { checkRoomForPlayers } from '../clubs/limits.js';
import { lockRosterExclusive } from '../clubs/locks.js';
import type {
  Player as PlayerRow,
  Prisma as Generated,
} from '../platform/database/generated/client.js';
import { Prisma } from '../platform/database/prisma.js';
import { rehearse } from '../platform/event-store/rehearsal.js';
import { UnitOfWork, type Work } from '../platform/event-store/unit-of-work.js';
import { type Page, type PageQuery, findPage, mapPage } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import { type Warning, withWarnings } from '../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../platform/idempotency/retries.js';
import { Clock } from '../platform/time/clock.js';
import { erasePlayer } from './erase.js';
import { mergePlayer, unmergePlayer } from './merge.js';
import { warnOfOrganisersEmail } from './organisers.js';
import { findOwnPerson, findPerson, playerErased } from './person.js';
import { PlayerKeys } from './player-keys.js';
import { PlayerRecords } from './player-records.js';
import type { NewPlayer, Player, PlayerChanges, RosterQuery } from './players.dto.js';
import { Roster } from './roster.js';
import { addressReadBy, copyStops } from './stopped-mail.js';
import { searchable } from './text-search.js';

/** A search that matches more than this is no search. */
const MAX_FOUND = 10_000;
const HER_OWN: readonly string[] = ['email', 'phone', 'address', 'sharesContact'];

@Injectable()
export class PlayersService {
  constructor(
    private readonly records: PlayerRecords,
    private readonly clock: Clock,
    private readonly unitOfWork: UnitOfWork,
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly roster: Roster,
    private readonly keys: PlayerKeys,
  ) {}

  async make(
    caller: ClubCaller,
    player: NewPlayer,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<Player>> {
    const { club, role } = caller;
    if (player.organiser && role !== 'organiser')
      throw new Problem('forbidden', 'Only an organiser may make someone an organiser.');
    const uncheckedEmail = uncheckedEmailFrom(caller, player);
    const { id, recorded } = await this.retries.once(club, idempotencyKey, async (work, id) => {
      await checkRoomForPlayers(work.transaction, club, 1);
      await work.transaction.player.create({
        data: { ...player, id, clubId: club.id, uncheckedEmail },
      });
      publish(work, club, { type: 'PlayerAdded', playerId: id });
    });
    const namesakes = await this.prisma.player.count({
      where: { ...onRoster(caller), name: player.name, id: { not: id } },
    });
    const warning = {
      code: 'same-name',
      detail: `The roster already had someone called ${player.name}.`,
    };
    const warnings = [
      ...(namesakes > 0 ? [warning] : []),
      ...(player.organiser ? await warnOfOrganisersEmail(this.prisma, club, id) : []),
    ];
    return written(recorded, withWarnings(await this.read(caller, id), warnings));
  }

  async list(caller: ClubCaller, query: RosterQuery): Promise<Page<Player>> {
    const where = { ...onRoster(caller), externalId: query.externalId };
    if (query.search === undefined) return this.page(caller, where, query);

    // Postgres cannot ignore accents without an extension.
    const words = searchable(query.search).split(' ');
    const names = await this.prisma.player.findMany({ where, select: { id: true, name: true } });
    const found = names.filter(({ name }) => {
      const text = searchable(name ?? '');
      return words.every((word) => text.includes(word));
    });
    return this.page(caller, { id: { in: found.map(({ id }) => id).slice(0, MAX_FOUND) } }, query);
  }

  /** Those who were merged into her, as they were then. */
  async listDuplicates(caller: ClubCaller, anyId: string, query: PageQuery): Promise<Page<Player>> {
    const mergedInto = await this.roster.checkOne(caller.club, anyId);
    return this.page(caller, { clubId: caller.club.id, mergedInto }, query);
  }

  async read(caller: ClubCaller, id: string): Promise<Player> {
    return showPlayer(caller, await findPerson(this.prisma, caller.club, id));
  }

  change(
    caller: ClubCaller,
    anyId: string,
    changes: PlayerChanges,
    dryRun: boolean,
  ): Promise<Player> {
    const { club, role } = caller;
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    const write = async (work: Work): Promise<Player> => {
      const { transaction } = work;
      await lockRosterExclusive(transaction, club);
      const before = await findOwnPerson(transaction, caller, anyId);
      if (role !== 'organiser' && given.some(([field]) => !HER_OWN.includes(field)))
        throw new Problem(
          'forbidden',
          `A member may change only her ${HER_OWN.join(', ')}. Ask the organiser.`,
        );
      if (before.erasedAt) throw playerErased(before.id);

      const changed = given
        .filter(([field, value]) => value !== before[field as keyof PlayerChanges])
        .map(([field]) => field);
      const hasNewEmail = changed.includes('email');
      if (hasNewEmail && before.organiser && role !== 'organiser')
        throw new Problem('forbidden', "Only an organiser's key may change an organiser's email.");

      const player = await transaction.player.update({
        where: { id: before.id },
        data: {
          ...changes,
          ...(hasNewEmail && { uncheckedEmail: uncheckedEmailFrom(caller, changes) }),
        },
      });
      // Otherwise undoing a merge would bring back an organiser who had been unticked.
      if (before.organiser && !player.organiser)
        await transaction.player.updateMany({
          where: { id: { in: before.ids } },
          data: { organiser: false },
        });
      if (hasNewEmail) await this.keys.moveToNewEmail(work, caller, player);
      if (hasNewEmail && (await addressReadBy(transaction, caller, player)) !== null)
        await copyStops(transaction, before, player);
      const movedHouse = before.address !== null && player.address !== before.address;
      if (changed.length > 0)
        publish(work, club, {
          type: 'PlayerChanged',
          playerId: player.id,
          changed,
          ...(movedHouse && { movedHouse }),
        });

      const signsInAnew = hasNewEmail || changed.includes('organiser');
      const warnings = signsInAnew ? await warnOfOrganisersEmail(transaction, club, player.id) : [];
      if (before.active && !player.active) {
        for (const keeper of this.records.keepers)
          warnings.push(...((await keeper.warnOfLeaving?.(transaction, before)) ?? []));
      }
      return withWarnings(showPlayer(caller, player), warnings);
    };
    return dryRun ? rehearse(this.unitOfWork, club, write) : this.unitOfWork.run(club, write);
  }

  async merge(
    caller: ClubCaller,
    id: string,
    into: string,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Player> {
    let warnings: Warning[] = [];
    await this.retries.once(caller.club, idempotencyKey, async (work) => {
      warnings = await mergePlayer(work, this.records, caller.club, id, into);
    });
    return withWarnings(await this.read(caller, id), warnings);
  }

  async unmerge(caller: ClubCaller, id: string): Promise<Player> {
    const warnings = await this.unitOfWork.run(caller.club, (work) =>
      unmergePlayer(work, this.records, caller.club, id),
    );
    return withWarnings(await this.read(caller, id), warnings);
  }

  async erase(caller: ClubCaller, id: string, idempotencyKey?: IdempotencyKey): Promise<Player> {
    let warnings: Warning[] = [];
    await this.retries.once(caller.club, idempotencyKey, async (work) => {
      warnings = await erasePlayer(work, this.records, caller.club, id, this.clock.now());
    });
    return withWarnings(await this.read(caller, id), warnings);
  }

  private async page(
    caller: ClubCaller,
    where: Generated.PlayerWhereInput,
    query: PageQuery,
  ): Promise<Page<Player>> {
    const page = await findPage(query, (window) =>
      this.prisma.player.findMany({ where, orderBy: [{ name: 'asc' }, { id: 'asc' }], ...window }),
    );
    return mapPage(page, (player) => showPlayer(caller, player));
  }
}

function onRoster({ club }: ClubCaller): Generated.PlayerWhereInput {
  return { clubId: club.id, mergedInto: null, erasedAt: null };
}

function uncheckedEmailFrom({ role }: ClubCaller, { email }: PlayerChanges): string | null {
  return role === 'organiser' ? null : (email?.toLowerCase() ?? null);
}

function showPlayer({ role, playerId }: ClubCaller, player: PlayerRow): Player {
  const { id, clubId, name, active, substitute, stationary, sharesContact } = player;
  const { email, phone, address, externalId, organiser } = player;
  const seesAll = role === 'organiser' || (role === 'member' && playerId === id);
  return {
    id,
    clubId,
    name,
    active,
    substitute,
    stationary,
    ...(belongsToClub(role) && { organiser, sharesContact, externalId }),
    ...((seesAll || (sharesContact && belongsToClub(role))) && { email, phone }),
    ...(seesAll && { address }),
  };
}
