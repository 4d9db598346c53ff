import type { ClubCaller } from '../access/caller.js';
import type { MailStop, Player } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';
import { addressOf } from './person.js';

/** What a player can stop. It is listed here because the roster's files carry her choices. */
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

/** The `address` of a stop that holds whatever her email is. */
export const ANY_ADDRESS = '';

export type Reader = Pick<Player, 'id' | 'email'>;

/** A stop that was made from an address may be a stranger's, so it holds only while that address is hers. */
export async function stopsInForce(
  db: Transaction,
  readers: readonly Reader[],
): Promise<MailStop[]> {
  const addresses = new Map(readers.map((reader) => [reader.id, addressOf(reader)]));
  const stops = await db.mailStop.findMany({
    where: { playerId: { in: [...addresses.keys()] } },
    orderBy: { kind: 'asc' },
  });
  return stops.filter(
    ({ playerId, address }) => address === ANY_ADDRESS || address === addresses.get(playerId),
  );
}

/** The email of that player's through which the caller's key reached her, if it came by mail. */
export async function addressReadBy(
  db: Transaction,
  { keyId }: ClubCaller,
  { id: playerId }: Reader,
): Promise<string | null> {
  if (keyId === null) return null;
  return (await db.key.findFirst({ where: { id: keyId, playerId } }))?.mailedTo ?? null;
}

/** By player. Someone who has stopped nothing is missing. */
export async function stoppedKinds(
  db: Transaction,
  readers: readonly Reader[],
): Promise<Map<string, MailKind[]>> {
  const kinds = new Map<string, MailKind[]>();
  for (const { playerId, kind } of await stopsInForce(db, readers))
    kinds.set(playerId, [...new Set(kinds.get(playerId)).add(kind as MailKind)]);
  return kinds;
}

/** Makes the stops of `from` hold for `to` as well: herself at a new address, or whom she is merged into. */
export async function copyStops(db: Transaction, from: Reader, to: Reader): Promise<void> {
  await db.mailStop.createMany({
    data: (await stopsInForce(db, [from])).map(({ kind, address, inherited }) => ({
      playerId: to.id,
      kind,
      address: address === ANY_ADDRESS ? address : addressOf(to),
      inherited: inherited || from.id !== to.id,
    })),
    skipDuplicates: true,
  });
}
