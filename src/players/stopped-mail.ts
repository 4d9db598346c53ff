import type { Transaction } from '../platform/database/prisma.js';

export const MAIL_KINDS = [
  'invitation',
  'reminder',
  'open-seat',
  'seat-filled',
  'night-changed',
  'waiting-list',
  'results',
] as const;
export type MailKind = (typeof MAIL_KINDS)[number];

/** Gives the kinds of mail that each of the club's players has stopped. */
export async function readStoppedMail(
  db: Transaction,
  clubId: string,
): Promise<(playerId: string) => MailKind[]> {
  const stops = await db.mailStop.findMany({ where: { player: { clubId } } });
  const stopped = new Set(stops.map(({ playerId, kind }) => `${playerId} ${kind}`));
  return (playerId) => MAIL_KINDS.filter((kind) => stopped.has(`${playerId} ${kind}`));
}

/** Adds to what each has stopped. An old file must not start mail again for someone who stopped it since. */
export async function stopMail(
  db: Transaction,
  players: readonly { id: string; stopped: readonly MailKind[] }[],
): Promise<void> {
  await db.mailStop.createMany({
    data: players.flatMap(({ id, stopped }) => stopped.map((kind) => ({ playerId: id, kind }))),
    skipDuplicates: true,
  });
}
