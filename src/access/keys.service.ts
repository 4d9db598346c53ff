import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type ClubEventData, publish } from '../clubs/club-events.js';
import { lockRosterExclusive, lockRosterShared } from '../clubs/locks.js';
import type { Prisma as Generated, Key as KeyRow } from '../platform/database/generated/client.js';
import { Prisma, type Transaction } from '../platform/database/prisma.js';
import { UnitOfWork, type Work } from '../platform/event-store/unit-of-work.js';
import { type Page, type PageQuery, findPage, mapPage } from '../platform/http/paging.js';
import { Problem, invalid, notFound } from '../platform/http/problem.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../platform/idempotency/retries.js';
import { Settings } from '../platform/settings.js';
import { Clock } from '../platform/time/clock.js';
import { showTime } from '../platform/time/times.js';
import type { ClubCaller, ClubFacts } from './caller.js';
import type { IssuedKey, Key, KeyChanges, KeyRole, NewKey } from './keys.dto.js';
import { hashOf, newSecret } from './secrets.js';

/** Fixed, so that replicas which start together cannot each make an admin key. */
const ADMIN_KEY_ID = '00000000-0000-4000-8000-000000000001';
const MAX_KEYS = 20_000;

export type WhichKeys = Generated.KeyWhereInput;

interface Club {
  readonly id: string;
}

/** A key's row, but for its club. */
type StoredKey = Omit<Generated.KeyCreateManyInput, 'id' | 'clubId'> & {
  readonly id?: string;
  readonly role: KeyRole;
};

export interface MailedKey {
  readonly playerId: string;
  readonly mailedTo: string;
  readonly label: string | null;
  /** Null for an invitation's, which lasts. */
  readonly expiresAt: Date | null;
}

@Injectable()
export class KeysService {
  constructor(
    private readonly clock: Clock,
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly unitOfWork: UnitOfWork,
    private readonly settings: Settings,
  ) {}

  /** Gives the new secret, or null if there already is an admin key. */
  async makeFirstAdminKey(): Promise<string | null> {
    const secret = newSecret();
    const { count } = await this.prisma.key.createMany({
      data: { id: ADMIN_KEY_ID, role: 'admin', hash: hashOf(secret) },
      skipDuplicates: true,
    });
    return count === 1 ? secret : null;
  }

  async make(
    caller: ClubCaller,
    key: NewKey,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<IssuedKey>> {
    const { club } = caller;
    let secret = null as string | null;
    const { id, recorded } = await this.retries.once(club, idempotencyKey, async (work, id) => {
      secret = await this.add(work, caller, id, key);
    });
    return written(recorded, { ...(await this.read(club, id)), key: secret });
  }

  /** Gives the secret. */
  async add(
    work: Work,
    { club, keyId }: ClubCaller,
    id: string,
    { role, label, playerId: anyId }: NewKey,
  ): Promise<string> {
    const { transaction } = work;
    if (role === 'join' && anyId) throw invalid('/playerId', 'A join key acts for no player.');
    await checkRoomForKey(transaction, club);
    const playerId = anyId ? await keyHolder(transaction, club, anyId) : null;
    const maker = keyId ? await transaction.key.findUnique({ where: { id: keyId } }) : null;
    if (maker?.revokedAt) throw new Problem('unauthenticated', 'The key has just been revoked.');
    // Otherwise a link that went to a wrong address could make a key that outlives the correction.
    const mailedTo = maker?.playerId === playerId ? maker.mailedTo : null;
    const secret = newSecret();
    const hash = hashOf(secret);
    await this.store(work, club, { id, role, label, playerId, madeBy: keyId, mailedTo, hash });
    return secret;
  }

  /** Gives its id. The caller has checked, under the roster's lock, that its player may have it. */
  async store(work: Work, club: Club, key: StoredKey): Promise<string> {
    const data = { ...key, id: key.id ?? randomUUID(), clubId: club.id };
    publish(work, club, {
      type: 'KeyMade',
      ...factsOf(await work.transaction.key.create({ data })),
    });
    return data.id;
  }

  /** A member's key for the link in a mail. Null if the address is no longer hers, or she has left. */
  async issueMailed(
    { transaction }: Work,
    club: Club,
    key: MailedKey,
  ): Promise<{ id: string; secret: string } | null> {
    // A change to her takes this lock too, and so has either been made or will find the key to end.
    await lockRosterShared(transaction, club);
    const mailedTo = key.mailedTo.toLowerCase();
    const player = await transaction.player.findFirst({
      where: { id: key.playerId, clubId: club.id, mergedInto: null },
    });
    const isInvitation = key.expiresAt === null;
    if (player?.email?.toLowerCase() !== mailedTo || !(player.active || isInvitation)) return null;

    const [id, secret] = [randomUUID(), newSecret()];
    await transaction.key.create({
      data: { ...key, id, clubId: club.id, role: 'member', mailedTo, hash: hashOf(secret) },
    });
    return { id, secret };
  }

  /** Without the keys in the links of mail, which come by the dozen and expire by themselves. */
  list(club: ClubFacts, query: PageQuery, nightId?: string): Promise<Page<Key>> {
    return this.page(club, { nightId, expiresAt: null }, query);
  }

  listWorking(club: ClubFacts, which: WhichKeys, query: PageQuery): Promise<Page<Key>> {
    const unexpired = { OR: [{ expiresAt: null }, { expiresAt: { gt: this.clock.now() } }] };
    return this.page(club, { AND: [which, unexpired] }, query);
  }

  async read(club: ClubFacts, id: string): Promise<Key> {
    const key = await this.prisma.key.findFirst({ where: { id, clubId: club.id } });
    if (!key) throw notFound('such key');
    return showKey(club, key);
  }

  async change(club: ClubFacts, id: string, { label }: KeyChanges): Promise<Key> {
    const key = await this.unitOfWork.run(club, async (work) => {
      const before = await work.transaction.key.findUniqueOrThrow({ where: { id } });
      if (label === undefined || label === before.label) return before;
      publish(work, club, { type: 'KeyChanged', ...factsOf(before) });
      return work.transaction.key.update({ where: { id }, data: { label } });
    });
    return showKey(club, key);
  }

  async revoke(caller: ClubCaller, id: string): Promise<void> {
    const { club, role } = caller;
    await this.unitOfWork.run(club, async (work) => {
      await lockRosterExclusive(work.transaction, club);
      const key = await work.transaction.key.findFirst({ where: { id, clubId: club.id } });
      if (!key) throw notFound('such key');
      if (!mayRevoke(caller, key))
        throw new Problem(
          'forbidden',
          "Only an organiser may revoke a key that is not the caller's own player's.",
        );
      await this.end(work, club, { id }, { evenTheLast: role === 'admin' });
    });
  }

  /**
   * The one way in which keys are revoked. Their rows stay, because events say which key entered them.
   * If an organiser's may be among them, hold the roster's exclusive lock, or two could revoke each other.
   */
  async end(work: Work, club: Club, which: WhichKeys, { evenTheLast = false } = {}): Promise<void> {
    const { transaction } = work;
    const ended = await transaction.key.updateManyAndReturn({
      where: { AND: [{ clubId: club.id, revokedAt: null }, which] },
      data: { revokedAt: this.clock.now(), mailedTo: null },
    });
    // The links in mail come by the dozen, and their making is not announced either.
    for (const key of ended.filter(({ expiresAt }) => expiresAt === null))
      publish(work, club, { type: 'KeyRevoked', ...factsOf(key) });
    if (!evenTheLast && ended.some(({ role }) => role === 'organiser'))
      await this.checkOrganiserRemains(transaction, club);
  }

  private async checkOrganiserRemains(db: Transaction, { id: clubId }: Club): Promise<void> {
    if ((await db.key.count({ where: { clubId, role: 'organiser', revokedAt: null } })) > 0) return;
    const where = { clubId, organiser: true, email: { not: null }, mergedInto: null };
    if (this.settings.mail && (await db.player.count({ where })) > 0) return;
    throw new Problem(
      'last-organiser-key',
      `That would revoke the club's last organiser key. Make another first${this.settings.mail ? ', or make someone with an email an organiser' : ''}.`,
    );
  }

  private async page(club: ClubFacts, which: WhichKeys, query: PageQuery): Promise<Page<Key>> {
    const page = await findPage(query, (window) =>
      this.prisma.key.findMany({
        where: { ...which, clubId: club.id, revokedAt: null },
        orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
        ...window,
      }),
    );
    return mapPage(page, (key) => showKey(club, key));
  }
}

/** Any key that acts for a player may sign itself out, and a member's may sign out her other devices too. */
function mayRevoke({ role, keyId, playerId }: ClubCaller, key: KeyRow): boolean {
  if (role === 'admin' || role === 'organiser') return true;
  if (playerId === null || key.playerId !== playerId) return false;
  return key.id === keyId || (role === 'member' && key.role !== 'organiser');
}

/** Table keys and those in the links of mail expire by themselves, and are not counted. */
async function checkRoomForKey(transaction: Transaction, { id }: ClubFacts): Promise<void> {
  const where = { clubId: id, revokedAt: null, nightId: null, expiresAt: null };
  if ((await transaction.key.count({ where })) < MAX_KEYS) return;
  throw new Problem(
    'too-many-keys',
    `A club may have ${MAX_KEYS} keys. Revoke some that are not used.`,
  );
}

/** The player as she is known now, if she can be given a key. */
async function keyHolder(transaction: Transaction, club: ClubFacts, id: string): Promise<string> {
  // Erasing her takes this lock too, and so either refuses the key or finds it to revoke.
  await lockRosterShared(transaction, club);
  const player = await transaction.player.findFirst({ where: { id, clubId: club.id } });
  if (!player) throw notFound(`player ${id}`);
  if (player.erasedAt)
    throw new Problem('player-erased', `Player ${id} was erased, so she cannot be given a key.`);
  return player.mergedInto ?? id;
}

function factsOf({ id, role, playerId, nightId }: KeyRow): ClubEventData['KeyMade'] {
  return { keyId: id, role, playerId, ...(nightId !== null && { nightId }) };
}

function showKey({ timeZone }: ClubFacts, key: KeyRow): Key {
  const { id, role, label, playerId, nightId, table, madeBy, createdAt, expiresAt, revokedAt } =
    key;
  return {
    id,
    role: role as KeyRole,
    label,
    playerId,
    nightId,
    table,
    madeBy,
    mailed: key.mailedTo !== null,
    createdAt: showTime(createdAt, timeZone),
    expiresAt: expiresAt && showTime(expiresAt, timeZone),
    revokedAt: revokedAt && showTime(revokedAt, timeZone),
  };
}
