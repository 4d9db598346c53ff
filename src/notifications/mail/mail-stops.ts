import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../access/caller.js';
import { lockRosterShared } from '../../clubs/locks.js';
import { Prisma, type Transaction } from '../../platform/database/prisma.js';
import { UnitOfWork, type Work } from '../../platform/event-store/unit-of-work.js';
import { uuid } from '../../platform/http/shapes.js';
import type { IdempotencyKey } from '../../platform/idempotency/idempotency-key.js';
import { Retries } from '../../platform/idempotency/retries.js';
import { type Person, findOwnPerson, findPerson } from '../../players/person.js';
import {
  type Merge,
  type PlayerRecordKeeper,
  KeepsPlayerRecords,
} from '../../players/player-records.js';
import type { MailChoices } from './mail.dto.js';
import { MAIL_KINDS, type MailKind } from './wording.js';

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
    const { id } = await findOwnPerson(this.prisma, caller, player);
    return { playerId: id, stopped: await stoppedBy(this.prisma, id) };
  }

  async choose(
    caller: ClubCaller,
    player: string,
    stopped: readonly MailKind[],
    idempotencyKey?: IdempotencyKey,
  ): Promise<MailChoices> {
    await this.retries.once(caller.club, idempotencyKey, async ({ transaction }) => {
      await lockRosterShared(transaction, caller.club);
      const { id } = await findOwnPerson(transaction, caller, player);
      await transaction.mailStop.deleteMany({ where: { playerId: id } });
      await stop(transaction, id, stopped);
    });
    return this.read(caller, player);
  }

  /**
   * Stops the kind of mail that carried the token, and gives false if none did.
   * Turning down an invitation stops every kind.
   */
  async stopBy(stopToken: string): Promise<boolean> {
    const isToken = uuid.faults(stopToken).length === 0;
    const mail = isToken
      ? await this.prisma.mail.findUnique({ where: { stopToken }, include: { club: true } })
      : null;
    if (!mail) return false;
    const { club, playerId, kind } = mail;
    if (playerId === null) return true;
    await this.unitOfWork.run(club, async ({ transaction }) => {
      await lockRosterShared(transaction, club);
      const { id } = await findPerson(transaction, club, playerId);
      await stop(transaction, id, kind === 'invitation' ? MAIL_KINDS : [kind as MailKind]);
    });
    return true;
  }

  /** The duplicate keeps her own rows too, for the day that the merge is undone. */
  async merge({ transaction }: Work, { duplicate, survivor }: Merge): Promise<void> {
    await stop(transaction, survivor.id, await stoppedBy(transaction, duplicate.id));
  }

  /** What was sent still counts against the club's limit, but is nobody's. */
  async erase({ transaction: { mail, mailStop } }: Work, { ids }: Person): Promise<string[]> {
    const hers = { playerId: { in: ids } };
    await mailStop.deleteMany({ where: hers });
    await mail.deleteMany({ where: { ...hers, status: { not: 'sent' } } });
    await mail.updateMany({ where: hers, data: { playerId: null } });
    return [];
  }
}

async function stoppedBy(db: Transaction, playerId: string): Promise<MailKind[]> {
  const stops = await db.mailStop.findMany({ where: { playerId } });
  return MAIL_KINDS.filter((kind) => stops.some((each) => each.kind === kind));
}

async function stop(db: Transaction, playerId: string, kinds: readonly MailKind[]): Promise<void> {
  await db.mailStop.createMany({
    data: kinds.map((kind) => ({ playerId, kind })),
    skipDuplicates: true,
  });
}
