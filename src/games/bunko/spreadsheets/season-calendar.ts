import type { Season } from '../../../platform/database/generated/client.js';
import type { Transaction } from '../../../platform/database/prisma.js';
import { Problem } from '../../../platform/http/problem.js';
import type { Start } from '../../../platform/time/starts.js';
import type { Card } from '../rules/night.js';

/** The guard knows the game of a night, but not of a season, which can change until it has one. */
export async function readBunkoSeason(db: Transaction, id: string, what: string): Promise<Season> {
  const season = await db.season.findUniqueOrThrow({ where: { id } });
  if (season.game === 'bunko') return season;
  throw new Problem(
    'wrong-game',
    `${what} for Bunko only, and the season is one of ${season.game}.`,
  );
}

/** A night that the season already has, and that is not cancelled. */
export interface CalendarNight extends Start {
  readonly id: string;
  readonly rules: object;
  readonly counted: boolean;
  readonly imported: boolean;
  readonly started: boolean;
  /** Those of an imported night, by the id that each was entered under. */
  readonly cards: ReadonlyMap<string, Card>;
}

type CalendarRow = Omit<CalendarNight, 'cards'> & { cards: Record<string, Card> | null };

/** Until the transaction ends, the season keeps its game and dates, and no night is moved. */
export async function lockCalendar(
  transaction: Transaction,
  seasonId: string,
): Promise<CalendarNight[]> {
  await transaction.$executeRaw`SELECT 1 FROM seasons WHERE id = ${seasonId}::uuid FOR SHARE`;
  await transaction.$executeRaw`
    SELECT 1 FROM nights WHERE season_id = ${seasonId}::uuid ORDER BY id FOR NO KEY UPDATE`;
  const nights = await transaction.$queryRaw<CalendarRow[]>`
    SELECT id::text, starts_at AS "startsAt", wall_clock AS "wallClock", nights.rules, counted,
      imported, night_id IS NOT NULL AS started,
      (SELECT json_object_agg(player_id, to_jsonb(card) - 'player_id')
        FROM (SELECT player_id, wins, losses, bunkos, bunkettes, points, wipeouts, marks,
                own_points AS "ownPoints", points_only AS "pointsOnly"
              FROM player_nights WHERE imported AND player_nights.night_id = nights.id) AS card) AS cards
    FROM nights LEFT JOIN night_progress ON night_id = id
    WHERE season_id = ${seasonId}::uuid AND (night_id IS NOT NULL OR NOT cancelled)
    ORDER BY starts_at, id`;
  return nights.map((night) => ({ ...night, cards: new Map(Object.entries(night.cards ?? {})) }));
}
