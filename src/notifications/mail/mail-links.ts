import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { hashOf, newSecret } from '../../access/secrets.js';
import { lockRosterShared } from '../../clubs/locks.js';
import type { Mail } from '../../platform/database/generated/client.js';
import { UnitOfWork } from '../../platform/event-store/unit-of-work.js';
import { Clock } from '../../platform/time/clock.js';
import type { Person } from '../../players/person.js';

const LINK_LASTS = 30 * 86_400_000;

export interface LinkKey {
  readonly id: string;
  readonly secret: string;
}

export function memberLink(publicUrl: string, secret: string): string {
  return `${publicUrl}/me#key=${secret}`;
}

/** The keys in the links of mail. Each copy of a mail has its own, as any of them may arrive. */
@Injectable()
export class MailLinks {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly clock: Clock,
  ) {}

  /** Null if the mail is no longer to be sent. */
  make({ id: mailId, clubId, kind, topic }: Mail, reader: Person): Promise<LinkKey | null> {
    const [id, secret] = [randomUUID(), newSecret()];
    return this.unitOfWork.run({ id: clubId }, async ({ transaction }) => {
      // Erasing her takes this lock too, and so has either removed the mail or will revoke the key.
      await lockRosterShared(transaction, { id: clubId });
      if ((await transaction.mail.count({ where: { id: mailId } })) === 0) return null;

      const now = this.clock.now();
      const { nightId } = topic as { nightId?: string };
      const night = nightId ? await transaction.night.findUnique({ where: { id: nightId } }) : null;
      const from = Math.max(now.getTime(), night?.startsAt.getTime() ?? 0);
      await transaction.key.deleteMany({ where: { clubId, expiresAt: { lt: now } } });
      await transaction.key.create({
        data: {
          id,
          clubId,
          role: 'member',
          playerId: reader.id,
          hash: hashOf(secret),
          ...(kind === 'invitation'
            ? { label: 'Invitation by mail' }
            : { expiresAt: new Date(from + LINK_LASTS) }),
        },
      });
      return { id, secret };
    });
  }

  /** For a key whose mail is known not to have arrived. */
  async withdraw({ clubId }: Mail, { id }: LinkKey): Promise<void> {
    await this.unitOfWork.run({ id: clubId }, ({ transaction }) =>
      transaction.key.deleteMany({ where: { id } }),
    );
  }
}
