import { type ClubCaller, runsNight } from '../access/caller.js';
import type { Player } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';
import { Problem, notFound } from '../platform/http/problem.js';

/** A player together with the duplicates that were merged into her. */
export interface Person extends Player {
  /** Her own id and theirs. */
  readonly ids: string[];
}

export async function findPerson(
  transaction: Transaction,
  club: { readonly id: string },
  anyId: string,
): Promise<Person> {
  const found = await transaction.player.findFirst({ where: { id: anyId, clubId: club.id } });
  if (!found) throw notFound(`player ${anyId} in this club`);
  const id = found.mergedInto ?? found.id;
  const rows = await transaction.player.findMany({
    where: { clubId: club.id, OR: [{ id }, { mergedInto: id }] },
  });
  return { ...(rows.find((row) => row.id === id) ?? found), ids: rows.map((row) => row.id) };
}

/** Her email as a key's `mailedTo` and a mail stop's `address` have it. */
export function addressOf({ email }: Pick<Player, 'email'>): string {
  return email?.toLowerCase() ?? '';
}

export const OWN_PLAYER_ONLY = 'A member key may do this only for the player it was made for.';

/** For a route that an organiser, or the host in her night, may call for anyone, and a member for herself. */
export async function findOwnPerson(
  transaction: Transaction,
  caller: ClubCaller,
  anyId: string,
): Promise<Person> {
  const { club, playerId } = caller;
  const person = await findPerson(transaction, club, anyId);
  if (runsNight(caller) || (playerId !== null && person.ids.includes(playerId))) return person;
  throw new Problem(
    'forbidden',
    'A member key acts only for the player it was made for. Ask the organiser.',
  );
}

export function playerErased(id: string): Problem {
  return new Problem('player-erased', `Player ${id} was erased. Add her as a new player.`);
}
