import type { Club, Prisma as Generated, Mail } from '../../platform/database/generated/client.js';
import type { Transaction } from '../../platform/database/prisma.js';
import type { MailSettings } from '../../platform/settings.js';
import type { MailKind } from '../../players/stopped-mail.js';

const DAY = 86_400_000;
const NEW_CLUBS_LIMIT = 50;
const FIRST_WAIT_FOR_REPEAT = 15 * 60_000;

/** A member can cause these as often as she changes her answer. */
const CAUSED_BY_ANSWERS: string[] = [
  'open-seat',
  'seat-filled',
  'waiting-list',
] satisfies MailKind[];

/** Why a mail must wait, and until when. */
export interface Hold {
  readonly problem: string;
  readonly until: Date;
}

/** Anyone may have started a club by signing up, and filled it with strangers, so at first it sends little. */
export function dailyLimitOf({ newUntil }: Club, { dailyLimit }: MailSettings, now: Date): number {
  return newUntil && newUntil > now ? Math.min(dailyLimit, NEW_CLUBS_LIMIT) : dailyLimit;
}

/** The mail that counts against a club's limit: what has gone, or is going, in the last 24 hours. */
export function countedToday(clubId: string, now: Date): Generated.MailWhereInput {
  return { clubId, sentAt: { gt: new Date(now.getTime() - DAY) } };
}

/** Members' answers may use half of the limit, so that there is room for a cancellation. */
export async function holdForLimit(
  db: Transaction,
  { id, clubId, kind }: Mail,
  dailyLimit: number,
  now: Date,
): Promise<Hold | null> {
  const within = async (limit: number, what: string, kinds?: string[]): Promise<Hold | null> => {
    const { _count, _min } = await db.mail.aggregate({
      where: { ...countedToday(clubId, now), id: { not: id }, kind: kinds && { in: kinds } },
      _count: true,
      _min: { sentAt: true },
    });
    if (_count < limit) return null;
    const until = new Date((_min.sentAt ?? now).getTime() + DAY);
    return { problem: `The club has sent its ${limit} ${what} for one day.`, until };
  };
  const hold = await within(dailyLimit, 'mails');
  if (hold || !CAUSED_BY_ANSWERS.includes(kind)) return hold;
  return within(Math.ceil(dailyLimit / 2), 'mails about seats', CAUSED_BY_ANSWERS);
}

/**
 * Someone may change her mind, so the same words can go to a reader twice. After that they wait,
 * four times as long each time, and go only if they are still true then.
 */
export async function holdForRepeat(
  db: Transaction,
  { clubId, playerId, kind }: Mail,
  digest: string,
  now: Date,
): Promise<Hold | null> {
  if (!CAUSED_BY_ANSWERS.includes(kind)) return null;
  const { _count, _max } = await db.mail.aggregate({
    where: { ...countedToday(clubId, now), playerId, digest },
    _count: true,
    _max: { sentAt: true },
  });
  if (_count < 2 || !_max.sentAt) return null;
  const until = new Date(_max.sentAt.getTime() + FIRST_WAIT_FOR_REPEAT * 4 ** (_count - 2));
  return until > now ? { problem: 'She was told the same a short while ago.', until } : null;
}
