import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../access/caller.js';
import { type ClubEvent, OnClubEvent, publish } from '../../clubs/club-events.js';
import { lockRosterShared } from '../../clubs/locks.js';
import type { Club, Mail } from '../../platform/database/generated/client.js';
import { Prisma, type Transaction } from '../../platform/database/prisma.js';
import { UnitOfWork, type Work } from '../../platform/event-store/unit-of-work.js';
import { uuid } from '../../platform/http/shapes.js';
import type { IdempotencyKey } from '../../platform/idempotency/idempotency-key.js';
import { Retries } from '../../platform/idempotency/retries.js';
import { type Person, addressOf, findOwnPerson, findPerson } from '../../players/person.js';
import {
  type Merge,
  type PlayerRecordKeeper,
  KeepsPlayerRecords,
} from '../../players/player-records.js';
import {
  ANY_ADDRESS,
  MAIL_KINDS,
  type MailKind,
  type Reader,
  addressReadBy,
  copyStops,
  stopsInForce,
} from '../../players/stopped-mail.js';
import type { MailChoices } from './mail.dto.js';
import { stopsEveryKind } from './wording.js';

/** Where the link that stops a kind of mail leads. */
export const STOP_PATH = '/stop-mail';

/** Which mail each person has stopped, and what becomes of her mail when she is merged or erased. */
@Injectable()
@KeepsPlayerRecords()
export class MailStops implements PlayerRecordKeeper {
  readonly tables = ['mail_stops', 'mails'];

  constructor(
    private readonly prisma: Prisma,
    private readonly unitOfWork: UnitOfWork,
    private readonly retries: Retries,
  ) {}

  async read(caller: ClubCaller, player: string): Promise<MailChoices> {
    const reader = await findOwnPerson(this.prisma, caller, player);
    return { playerId: reader.id, stopped: await stoppedBy(this.prisma, reader) };
  }

  async choose(
    caller: ClubCaller,
    player: string,
    stopped: readonly MailKind[],
    idempotencyKey?: IdempotencyKey,
  ): Promise<MailChoices> {
    await this.retries.once(caller.club, idempotencyKey, async (work) => {
      await lockRosterShared(work.transaction, caller.club);
      const reader = await findOwnPerson(work.transaction, caller, player);
      const address = (await addressReadBy(work.transaction, caller, reader)) ?? ANY_ADDRESS;
      await replaceStops(work, reader, { among: MAIL_KINDS, stopped, address });
    });
    return this.read(caller, player);
  }

  async stopsAll(stopToken: string): Promise<boolean> {
    const mail = await this.mailWith(stopToken);
    return mail !== null && stopsEveryKind(mail.kind);
  }

  /** Stops such mail as carried the token, and gives false if none did. */
  async stopBy(stopToken: string): Promise<boolean> {
    const mail = await this.mailWith(stopToken);
    if (!mail) return false;
    const { club, playerId, kind } = mail;
    if (playerId === null) return true;
    await this.unitOfWork.run(club, async (work) => {
      await lockRosterShared(work.transaction, club);
      const reader = await findPerson(work.transaction, club, playerId);
      const addressee = await work.transaction.player.findUniqueOrThrow({
        where: { id: playerId },
      });
      const kinds = stopsEveryKind(kind) ? [...MAIL_KINDS] : [kind as MailKind];
      await replaceStops(work, reader, {
        among: kinds,
        stopped: kinds,
        address: addressOf(addressee),
      });
    });
    return true;
  }

  /** Whoever reads her old address must not be able to stop the mail that goes to her new one. */
  @OnClubEvent('PlayerChanged')
  async endLinksToOldAddresses(
    work: Work,
    _club: { id: string },
    events: ClubEvent<'PlayerChanged'>[],
  ): Promise<void> {
    const readdressed = events.filter(({ changed }) => changed?.includes('email'));
    if (readdressed.length === 0) return;
    const ids = readdressed.map(({ playerId }) => playerId);
    await endStopLinks(work, ids);
  }

  /** The duplicate keeps her own rows too, for the day that the merge is undone. */
  async merge({ transaction }: Work, { duplicate, survivor }: Merge): Promise<void> {
    const after = await transaction.player.findUniqueOrThrow({ where: { id: survivor.id } });
    await copyStops(transaction, duplicate, after);
  }

  /** An inherited stop stays only if another of her duplicates made it too. */
  async unmerge(work: Work, { duplicate, survivor }: Merge): Promise<void> {
    const { mailStop, player } = work.transaction;
    const playerId = { in: survivor.ids };
    const remaining = await player.findMany({ where: { id: playerId } });
    const withoutEmail = remaining.filter(({ email }) => email === null).map(({ id }) => id);
    await endStopLinks(work, withoutEmail);
    if (duplicate.email !== null) await returnStops(work.transaction, duplicate, remaining);

    const stops = await stopsInForce(work.transaction, remaining);
    const own = stops.filter(({ inherited }) => !inherited);
    const kind = { notIn: own.map((each) => each.kind) };
    await mailStop.deleteMany({ where: { playerId, inherited: true, kind } });
  }

  /** What was sent still counts against the club's limit, but is nobody's. */
  async erase({ transaction: { mail, mailStop } }: Work, { ids }: Person): Promise<string[]> {
    const hers = { playerId: { in: ids } };
    await mailStop.deleteMany({ where: hers });
    await mail.deleteMany({ where: { ...hers, status: { not: 'sent' } } });
    await mail.updateMany({ where: hers, data: { playerId: null } });
    return [];
  }

  private async mailWith(stopToken: string): Promise<(Mail & { club: Club }) | null> {
    if (uuid.faults(stopToken).length > 0) return null;
    return this.prisma.mail.findUnique({ where: { stopToken }, include: { club: true } });
  }
}

/** What was stopped from an email that was only lent goes back with it. Erasing its owner would not find it here. */
async function returnStops(db: Transaction, owner: Reader, holders: Reader[]): Promise<void> {
  const address = addressOf(owner);
  const without = holders.filter((each) => addressOf(each) !== address).map(({ id }) => id);
  const lent = { playerId: { in: without }, address };
  const made = await db.mailStop.findMany({ where: { ...lent, inherited: false } });
  const data = made.map((stop) => ({ ...stop, playerId: owner.id }));
  await db.mailStop.createMany({ data, skipDuplicates: true });
  await db.mailStop.deleteMany({ where: lent });
}

/** Gives their mail, and that of their duplicates, tokens that nobody has been sent. */
async function endStopLinks({ sql }: Work, playerIds: string[]): Promise<void> {
  await sql(
    `UPDATE mails SET stop_token = gen_random_uuid() WHERE player_id IN (
       SELECT id FROM players WHERE id = ANY($1::uuid[]) OR merged_into = ANY($1::uuid[]))`,
    [playerIds],
  );
}

async function stoppedBy(db: Transaction, reader: Reader): Promise<MailKind[]> {
  const stops = await stopsInForce(db, [reader]);
  return MAIL_KINDS.filter((kind) => stops.some((each) => each.kind === kind));
}

async function duplicatesAt(db: Transaction, { ids }: Person, address: string): Promise<Reader[]> {
  const all = await db.player.findMany({ where: { id: { in: ids } } });
  return all.filter((each) => addressOf(each) === address);
}

/** Of the kinds `among`, she then has stopped just those that are `stopped`. What her other addresses stopped is kept. */
async function replaceStops(
  work: Work,
  reader: Person,
  {
    among,
    stopped,
    address,
  }: { among: readonly MailKind[]; stopped: readonly MailKind[]; address: string },
): Promise<void> {
  const { transaction } = work;
  const playerId = reader.id;
  const before = await stoppedBy(transaction, reader);
  // What is chosen from a merged duplicate's own email is hers, for the day that the merge is undone.
  const inherited = ![ANY_ADDRESS, addressOf(reader)].includes(address);
  const choosers = inherited ? await duplicatesAt(transaction, reader, address) : [reader];
  await transaction.mailStop.deleteMany({
    where: {
      playerId: { in: [playerId, ...choosers.map(({ id }) => id)] },
      kind: { in: [...among] },
      address: { in: [ANY_ADDRESS, addressOf(reader), address] },
      OR: [{ kind: { notIn: [...stopped] } }, { inherited: true }],
    },
  });
  await transaction.mailStop.createMany({
    data: stopped.flatMap((kind) => [
      ...choosers.map(({ id }) => ({ playerId: id, kind, address })),
      ...(inherited ? [{ playerId, kind, address: addressOf(reader), inherited }] : []),
    ]),
    skipDuplicates: true,
  });
  if (among.some((kind) => before.includes(kind) !== stopped.includes(kind)))
    publish(work, work.owner, { type: 'MailChoicesChanged', playerId });
}
