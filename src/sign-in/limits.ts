import ipaddr from 'ipaddr.js';
import { hashOf } from '../access/secrets.js';
import type { Prisma as Generated, SignIn } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';
import { Problem } from '../platform/http/problem.js';

// The manual states each of these. They are counted in the database, so that replicas share them.

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

export const CODE_LASTS = 15 * 60_000;
/** How long a club that was started by signing up may send only a little mail. */
export const NEW_CLUB_FOR = 30 * DAY;

const HOURLY = { perCaller: 100, perEmail: 5, signUps: 100, onServer: 1000 };
const WRONG_CODES = { perSignIn: 5, perEmailInADay: 10 };
const CLUBS = { perEmail: 3, perCallerInADay: 20 };

export function emailHashOf(email: string): string {
  return hashOf(email.toLowerCase());
}

/** One home or phone has a whole /64 of IPv6 addresses, so those count as one caller. */
export function callerHashOf(ip: string): string {
  const address = ipaddr.isValid(ip) ? ipaddr.process(ip) : null;
  const bytes = address?.toByteArray().slice(0, 8);
  return hashOf(bytes?.join() ?? ip);
}

function since(now: Date, ms: number): { gt: Date } {
  return { gt: new Date(now.getTime() - ms) };
}

export async function mayAsk(db: Transaction, callerHash: string, now: Date): Promise<boolean> {
  return (
    (await db.signIn.count({ where: { callerHash, at: since(now, HOUR) } })) < HOURLY.perCaller
  );
}

/** The limit that one more mail would pass, if any. Sign-ups go to strangers, and so have a small share. */
export async function fullMailLimit(
  db: Transaction,
  { id, emailHash, signsUp }: SignIn,
  now: Date,
): Promise<keyof typeof HOURLY | null> {
  const mailed = (which: Generated.SignInWhereInput): Promise<number> =>
    db.signIn.count({
      where: { ...which, id: { not: id }, codeHash: { not: null }, at: since(now, HOUR) },
    });
  if ((await mailed({ emailHash })) >= HOURLY.perEmail) return 'perEmail';
  if (signsUp && (await mailed({ signsUp })) >= HOURLY.signUps) return 'signUps';
  return (await mailed({})) >= HOURLY.onServer ? 'onServer' : null;
}

/** Whether six digits may still be tried. */
export async function mayGuess(db: Transaction, signIn: SignIn, now: Date): Promise<boolean> {
  if (signIn.wrongCodes >= WRONG_CODES.perSignIn) return false;
  const { _sum } = await db.signIn.aggregate({
    where: { emailHash: signIn.emailHash, at: since(now, DAY) },
    _sum: { wrongCodes: true },
  });
  return (_sum.wrongCodes ?? 0) < WRONG_CODES.perEmailInADay;
}

export async function checkRoomForClub(
  db: Transaction,
  { emailHash, callerHash }: SignIn,
  now: Date,
): Promise<void> {
  if ((await db.club.count({ where: { founder: emailHash } })) >= CLUBS.perEmail)
    throw new Problem(
      'too-many-clubs',
      `One email may start ${CLUBS.perEmail} clubs. Ask the server's operator for another.`,
    );
  const where = { callerHash, signsUp: true, usedAt: since(now, DAY) };
  if ((await db.signIn.count({ where })) >= CLUBS.perCallerInADay)
    throw new Problem(
      'too-many-clubs',
      `${CLUBS.perCallerInADay} clubs were started from your network today. Try again tomorrow.`,
    );
}
