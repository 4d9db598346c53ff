import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { ClubCaller, ClubFacts } from '../access/caller.js';
import { KeysService } from '../access/keys.service.js';
import { hashOf, newSecret } from '../access/secrets.js';
import { publish } from '../clubs/club-events.js';
import { checkRoomForPlayers } from '../clubs/limits.js';
import { lockRosterExclusive } from '../clubs/locks.js';
import type { JoinRequest as RequestRow } from '../platform/database/generated/client.js';
import { Prisma, type Transaction } from '../platform/database/prisma.js';
import { UnitOfWork, type Work } from '../platform/event-store/unit-of-work.js';
import { type Page, type PageQuery, findPage } from '../platform/http/paging.js';
import { Problem, notFound } from '../platform/http/problem.js';
import { withWarnings } from '../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../platform/idempotency/retries.js';
import { Clock } from '../platform/time/clock.js';
import { eachInSlices } from '../platform/time/slices.js';
import { showTime } from '../platform/time/times.js';
import { type Person, findPerson, playerErased } from '../players/person.js';
import { KeepsPlayerRecords, type PlayerRecordKeeper } from '../players/player-records.js';
import { Roster } from '../players/roster.js';
import { People, type RosterEntry, readRoster } from '../players/spreadsheets/people.js';
import { candidatesFor } from './candidates.js';
import type { JoinApproval, JoinRequest, JoinTicket, NewJoinRequest } from './join-requests.dto.js';

const MAX_WAITING = 500;
const REPEAT_WITHIN = 15 * 60_000;

/** Lets people in by one shared link, once an organiser has said who each of them is. */
@Injectable()
@KeepsPlayerRecords()
export class JoinRequestsService implements PlayerRecordKeeper {
  readonly tables = ['join_requests'];

  constructor(
    private readonly prisma: Prisma,
    private readonly unitOfWork: UnitOfWork,
    private readonly retries: Retries,
    private readonly keys: KeysService,
    private readonly roster: Roster,
    private readonly clock: Clock,
  ) {}

  async ask(
    { club }: ClubCaller,
    { name, email, phone }: NewJoinRequest,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<JoinTicket>> {
    const key = newSecret();
    const { id, recorded } = await this.retries.once(club, idempotencyKey, async (work, id) => {
      const { transaction } = work;
      await lockRosterExclusive(transaction, club);
      if ((await transaction.joinRequest.count({ where: waitingIn(club) })) >= MAX_WAITING)
        throw new Problem(
          'too-many-join-requests',
          `${MAX_WAITING} people are waiting to be approved. Tell the organiser.`,
        );
      await transaction.joinRequest.create({
        data: {
          id,
          clubId: club.id,
          name,
          email,
          phone,
          keyHash: hashOf(key),
          at: this.clock.now(),
        },
      });
      publish(work, club, { type: 'JoinRequested', requestId: id });
    });
    const works = recorded || (await this.replaceKey(club, id, hashOf(key)));
    return written(recorded, { id, key: works ? key : null });
  }

  async list(club: ClubFacts, query: PageQuery): Promise<Page<JoinRequest>> {
    const { items: requests, nextCursor } = await findPage(query, (window) =>
      this.prisma.joinRequest.findMany({
        where: waitingIn(club),
        orderBy: [{ at: 'asc' }, { id: 'asc' }],
        ...window,
      }),
    );
    const roster: RosterEntry[] = [];
    if (requests.length > 0)
      for await (const page of readRoster(this.prisma, club.id)) roster.push(...page);
    const people = await People.of(club.id, roster);

    const items: JoinRequest[] = [];
    await eachInSlices(requests, (request) => {
      const { id, name, email, phone, at } = request;
      const askedAt = showTime(at, club.timeZone);
      const candidates = candidatesFor(request, people, roster);
      items.push({ id, name: name ?? '', email, phone, askedAt, candidates });
    });
    return { items, nextCursor };
  }

  async approve(caller: ClubCaller, id: string, as: string | null = null): Promise<JoinApproval> {
    const { club } = caller;
    const approval = await this.unitOfWork.run(club, async (work) => {
      const { transaction } = work;
      const request = await lockRequest(transaction, club, id);
      const person = as === null ? null : await findPerson(transaction, club, as);
      if (request.keyHash === null) return earlierApproval(transaction, request, person);

      const playerId = await (person ? fillIn(work, person, request) : addPlayer(work, request));
      const keyId = await this.keys.store(work, club, {
        role: 'member',
        label: 'Joined by the link',
        playerId,
        madeBy: caller.keyId,
        hash: request.keyHash,
      });
      await transaction.joinRequest.update({
        where: { id },
        data: { keyId, keyHash: null, name: null, email: null, phone: null },
      });
      publish(work, club, { type: 'JoinApproved', requestId: id, playerId });
      return { id, playerId, keyId };
    });
    return withWarnings(approval, await this.roster.warnOfInactive([approval.playerId]));
  }

  turnDown(club: ClubFacts, id: string): Promise<void> {
    return this.unitOfWork.run(club, async (work) => {
      const { transaction } = work;
      if ((await lockRequest(transaction, club, id)).keyId) throw alreadyApproved();
      await transaction.joinRequest.delete({ where: { id } });
      // The digest of her request would confirm a guess at her details.
      await transaction.idempotencyKey.updateMany({
        where: { id, ownerId: club.id },
        data: { digest: '' },
      });
      publish(work, club, { type: 'JoinDeclined', requestId: id });
    });
  }

  /** Hers are those that were approved as her, and those that wait under her name, email or phone. */
  async erase({ transaction }: Work, { clubId, ids }: Person): Promise<string[]> {
    const keys = await transaction.key.findMany({ where: { playerId: { in: ids } } });
    const entries = await transaction.player.findMany({ where: { id: { in: ids } } });
    const anyOf = (field: 'name' | 'email' | 'phone'): object => ({
      [field]: { in: entries.flatMap((each) => each[field] ?? []), mode: 'insensitive' },
    });
    const keyId = { in: keys.map(({ id }) => id) };
    const where = { clubId, OR: [{ keyId }, anyOf('name'), anyOf('email'), anyOf('phone')] };
    const hers = await transaction.joinRequest.findMany({ where });
    await transaction.joinRequest.deleteMany({ where });
    return hers.map(({ id }) => id);
  }

  /** For a repeat, whose sender never got the first key. Gives false if it is too late for that. */
  private replaceKey(club: ClubFacts, id: string, hash: string): Promise<boolean> {
    return this.unitOfWork.run(club, async (work) => {
      const { transaction } = work;
      const { at, keyId } = await lockRequest(transaction, club, id);
      if (this.clock.now().getTime() - at.getTime() >= REPEAT_WITHIN) return false;
      if (keyId === null) {
        await transaction.joinRequest.update({ where: { id }, data: { keyHash: hash } });
        return true;
      }
      const first = await transaction.key.findFirst({ where: { id: keyId, revokedAt: null } });
      if (!first) return false;
      const { label, playerId, madeBy } = first;
      await this.keys.end(work, club, { id: keyId });
      const key = { role: 'member', label, playerId, madeBy, hash } as const;
      const data = { keyId: await this.keys.store(work, club, key) };
      await transaction.joinRequest.update({ where: { id }, data });
      return true;
    });
  }
}

function waitingIn({ id }: ClubFacts): { clubId: string; keyId: null } {
  return { clubId: id, keyId: null };
}

async function lockRequest(db: Transaction, club: ClubFacts, id: string): Promise<RequestRow> {
  await lockRosterExclusive(db, club);
  const request = await db.joinRequest.findFirst({ where: { id, clubId: club.id } });
  if (!request) throw notFound('such request');
  return request;
}

async function addPlayer(work: Work, { clubId, name, email, phone }: RequestRow): Promise<string> {
  const [club, id] = [{ id: clubId }, randomUUID()];
  await checkRoomForPlayers(work.transaction, club, 1);
  await work.transaction.player.create({
    data: { id, clubId, name, email, phone, uncheckedEmail: email?.toLowerCase() },
  });
  publish(work, club, { type: 'PlayerAdded', playerId: id });
  return id;
}

/** She gains only the details that she lacks, and an organiser never gains an email this way. */
async function fillIn(work: Work, person: Person, { email, phone }: RequestRow): Promise<string> {
  const { id, clubId } = person;
  if (person.erasedAt) throw playerErased(id);
  const gained = {
    ...(email !== null && person.email === null && !person.organiser && { email }),
    ...(phone !== null && person.phone === null && { phone }),
  };
  const changed = Object.keys(gained);
  if (changed.length === 0) return id;
  await work.transaction.player.update({
    where: { id },
    data: { ...gained, uncheckedEmail: gained.email?.toLowerCase() },
  });
  publish(work, { id: clubId }, { type: 'PlayerChanged', playerId: id, changed });
  return id;
}

async function earlierApproval(
  db: Transaction,
  { id, keyId }: RequestRow,
  person: Person | null,
): Promise<JoinApproval> {
  const key = await db.key.findUniqueOrThrow({ where: { id: keyId ?? '' } });
  if (key.playerId === null || (person && person.id !== key.playerId)) throw alreadyApproved();
  return { id, playerId: key.playerId, keyId: key.id };
}

function alreadyApproved(): Problem {
  return new Problem(
    'already-approved',
    'She has been approved. If that was a mistake, revoke her key, and have her ask again.',
  );
}
