import { Injectable } from '@nestjs/common';
import { lockRosterExclusive, lockRosterShared } from '../clubs/locks.js';
import type { Key as KeyRow } from '../platform/database/generated/client.js';
import { Prisma, type Transaction } from '../platform/database/prisma.js';
import { UnitOfWork, type Work } from '../platform/event-store/unit-of-work.js';
import { type Page, type PageQuery, findPage, mapPage } from '../platform/http/paging.js';
import { Problem, notFound } from '../platform/http/problem.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../platform/idempotency/retries.js';
import { Clock } from '../platform/time/clock.js';
import { showTime } from '../platform/time/times.js';
import type { ClubCaller, ClubFacts } from './caller.js';
import type { IssuedKey, Key, KeyChanges, KeyRole, NewKey } from './keys.dto.js';
import { keepAnOrganiserKey } from './last-organiser-key.js';
import { hashOf, newSecret } from './secrets.js';

/** Fixed, so that replicas which start together cannot each make an admin key. */
const ADMIN_KEY_ID = '00000000-0000-4000-8000-000000000001';
const MAX_KEYS = 20_000;

@Injectable()
export class KeysService {
  constructor(
    private readonly clock: Clock,
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly unitOfWork: UnitOfWork,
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
    club: ClubFacts,
    key: NewKey,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<IssuedKey>> {
    let secret = null as string | null;
    const { id, recorded } = await this.retries.once(club, idempotencyKey, async (work, id) => {
      secret = await this.add(work, club, id, key);
    });
    return written(recorded, { ...(await this.read(club, id)), key: secret });
  }

  /** Gives the secret. */
  async add(
    { transaction }: Work,
    club: ClubFacts,
    id: string,
    { role, label, playerId }: NewKey,
  ): Promise<string> {
    await checkRoomForKey(transaction, club);
    const secret = newSecret();
    await transaction.key.create({
      data: {
        id,
        clubId: club.id,
        role,
        label,
        playerId: playerId && (await keyHolder(transaction, club, playerId)),
        hash: hashOf(secret),
      },
    });
    return secret;
  }

  /** Without the keys in the links of mail, which come by the dozen and expire by themselves. */
  async list(club: ClubFacts, query: PageQuery, nightId?: string): Promise<Page<Key>> {
    const page = await findPage(query, (window) =>
      this.prisma.key.findMany({
        where: { clubId: club.id, nightId, revokedAt: null, expiresAt: null },
        orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
        ...window,
      }),
    );
    return mapPage(page, (key) => showKey(club, key));
  }

  async read(club: ClubFacts, id: string): Promise<Key> {
    const key = await this.prisma.key.findFirst({ where: { id, clubId: club.id } });
    if (!key) throw notFound('such key');
    return showKey(club, key);
  }

  async change(club: ClubFacts, id: string, { label }: KeyChanges): Promise<Key> {
    return showKey(club, await this.prisma.key.update({ where: { id }, data: { label } }));
  }

  /** The row stays, because events say which key entered them. */
  async revoke({ club, role }: ClubCaller, id: string): Promise<void> {
    await this.unitOfWork.run(club, async ({ transaction }) => {
      await lockRosterExclusive(transaction, club);
      if (role !== 'admin') await keepAnOrganiserKey(transaction, club.id, { id });
      await transaction.key.updateMany({
        where: { id, clubId: club.id, revokedAt: null },
        data: { revokedAt: this.clock.now() },
      });
    });
  }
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

function showKey({ timeZone }: ClubFacts, key: KeyRow): Key {
  const { id, role, label, playerId, nightId, table, createdAt, revokedAt } = key;
  return {
    id,
    role: role as KeyRole,
    label,
    playerId,
    nightId,
    table,
    createdAt: showTime(createdAt, timeZone),
    revokedAt: revokedAt && showTime(revokedAt, timeZone),
  };
}
