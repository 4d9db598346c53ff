import { Injectable } from '@nestjs/common';
import { KeysService } from '../../access/keys.service.js';
import type { Mail } from '../../platform/database/generated/client.js';
import { UnitOfWork } from '../../platform/event-store/unit-of-work.js';
import { Clock } from '../../platform/time/clock.js';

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
    private readonly keys: KeysService,
    private readonly clock: Clock,
  ) {}

  /** Null if she has left, or the address is no longer hers. */
  make({ clubId, kind, topic }: Mail, to: { id: string; email: string }): Promise<LinkKey | null> {
    return this.unitOfWork.run({ id: clubId }, async (work) => {
      const { nightId: id } = topic as { nightId?: string };
      const night = id ? await work.transaction.night.findUnique({ where: { id } }) : null;
      const from = Math.max(this.clock.now().getTime(), night?.startsAt.getTime() ?? 0);
      const key =
        kind === 'invitation'
          ? { label: 'Invitation by mail', expiresAt: null }
          : { label: 'Link in a mail', expiresAt: new Date(from + LINK_LASTS) };
      return this.keys.issueMailed(work, work.owner, {
        ...key,
        playerId: to.id,
        mailedTo: to.email,
      });
    });
  }

  /** For a key whose mail is known not to have arrived. Nobody has seen it, so it needs no record. */
  async withdraw({ clubId }: Mail, { id }: LinkKey): Promise<void> {
    await this.unitOfWork.run({ id: clubId }, ({ transaction }) =>
      transaction.key.deleteMany({ where: { id } }),
    );
  }
}
