import type { Transaction } from '../platform/database/prisma.js';
import type { Warning } from '../platform/http/warnings.dto.js';
import { findPerson } from './person.js';

/** Whoever reads an organiser's email can run the club. These are the reasons to look at it twice. */
export async function warnOfOrganisersEmail(
  db: Transaction,
  club: { readonly id: string },
  playerId: string,
): Promise<Warning[]> {
  const { id, ids, name, email, organiser } = await findPerson(db, club, playerId);
  if (!organiser) return [];
  if (email === null)
    return [{ code: 'no-email', detail: `${String(name)} has no email, so she cannot sign in.` }];

  const warnings: Warning[] = [];
  const address = email.toLowerCase();
  // A merge may have lent her the email, so her duplicates count too.
  if ((await db.player.count({ where: { id: { in: ids }, uncheckedEmail: address } })) > 0)
    warnings.push({
      code: 'email-set-by-member',
      detail: `No organiser entered ${email}. Whoever reads it can run the club, so check that it is ${String(name)}'s.`,
    });
  const sharers = await db.player.findMany({
    where: {
      clubId: club.id,
      id: { not: id },
      mergedInto: null,
      email: { in: [email], mode: 'insensitive' },
    },
    orderBy: { name: 'asc' },
    take: 10,
  });
  if (sharers.length > 0)
    warnings.push({
      code: 'shared-email',
      detail: `${email} is also the email of ${sharers.map((each) => each.name).join(', ')}. Whoever reads it can run the club.`,
      playerIds: sharers.map((each) => each.id),
    });
  return warnings;
}
