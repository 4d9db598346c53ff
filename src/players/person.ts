import type { ClubFacts } from '../access/caller.js';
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
  club: ClubFacts,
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

export function playerErased(id: string): Problem {
  return new Problem('player-erased', `Player ${id} was erased. Add her as a new player.`);
}
