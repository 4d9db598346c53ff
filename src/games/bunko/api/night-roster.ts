import type { Progress } from '../../../nights/night-progress.js';
import type { Transaction } from '../../../platform/database/prisma.js';
import { notFound } from '../../../platform/http/problem.js';
import { playerErased } from '../../../players/person.js';
import { type Resolve, playedAs } from '../../../players/roster.js';

/** Who is who in one night. It stays true only while its transaction holds the club's roster. */
export interface NightRoster {
  readonly players: Progress['players'];
  /** From any of a person's ids to the one that she has, or would have, in the night. */
  readonly tonight: Resolve;
  readonly isStationary: (id: string) => boolean;
  /** An erased player keeps a place that she has, and gets no new one. */
  readonly checkMayHave: (place: 'seat' | 'sheet') => void;
}

/** Refuses anyone named who is not of the club. */
export async function readNightRoster(
  transaction: Transaction,
  club: { readonly id: string },
  nightId: string,
  named: readonly string[],
): Promise<NightRoster> {
  const rows = await transaction.player.findMany({
    where: {
      clubId: club.id,
      OR: [
        { id: { in: [...named] } },
        { mergedInto: { not: null } },
        { erasedAt: { not: null } },
        { stationary: true },
      ],
    },
    select: { id: true, mergedInto: true, erasedAt: true, stationary: true },
  });
  const known = new Map(rows.map((player) => [player.id, player]));
  const stranger = named.find((id) => !known.has(id));
  if (stranger !== undefined) throw notFound(`player ${stranger} in this club`);
  const today: Resolve = (id) => known.get(id)?.mergedInto ?? id;

  const progress = await transaction.nightProgress.findUnique({
    where: { nightId },
    select: { players: true },
  });
  const players = (progress?.players ?? []) as unknown as Progress['players'];
  const inNight = playedAs(players, today);
  return {
    players,
    tonight: (id) => inNight(today(id)),
    isStationary: (id) => known.get(today(id))?.stationary ?? false,
    checkMayHave: (place) => {
      const placed = new Set(
        players.filter(({ left }) => !left || place === 'sheet').map(({ id }) => today(id)),
      );
      const erased = named.find((id) => known.get(today(id))?.erasedAt && !placed.has(today(id)));
      if (erased !== undefined) throw playerErased(erased);
    },
  };
}
