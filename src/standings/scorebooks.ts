import type { Game } from '../games/shared-rules.js';
import type { Scoring } from './marks.js';

/** Where a game's results are written. Each query reads the one night whose id is `night.id`. */
export interface Scorebook extends Scoring {
  /** A row for each player with a result: `playerId`, `wins`, `losses`, the marks, and any more counts. */
  readonly results: string;
  /** A row for each round or match that counts: the ids on sides `a` and `b`, `winner`, and `turn` for their order. */
  readonly meetings: string;
  /** Counts that a player may look up, but that never rank her or set a record. */
  readonly asides: readonly string[];
}

export const SCOREBOOKS: Readonly<Record<Game, Scorebook>> = {
  bunko: {
    played: 'rounds',
    marks: ['bunkos', 'bunkettes', 'points'],
    asides: [],
    results: `
      SELECT player_id AS "playerId", wins, losses, bunkos, bunkettes, points,
             from_card::int AS cards, rolls, rolled_bunkos AS "rolledBunkos",
             last_bunko_round AS "lastBunkoRound", last_bunko_order AS "lastBunkoOrder"
      FROM player_nights WHERE night_id = night.id AND wins + losses > 0`,
    meetings: `
      SELECT round AS turn, winner,
             array_remove(ARRAY[seats ->> 0, seats ->> 2], NULL) AS a,
             array_remove(ARRAY[seats ->> 1, seats ->> 3], NULL) AS b
      FROM tallies WHERE night_id = night.id AND counted`,
  },
  tablero: {
    played: 'matches',
    marks: ['skunks', 'lines'],
    asides: ['toasts'],
    results: `
      SELECT player AS "playerId",
             count(*) FILTER (WHERE winner = side)::int AS wins,
             count(*) FILTER (WHERE winner <> side)::int AS losses,
             count(*) FILTER (WHERE winner = side AND skunk)::int AS skunks,
             sum(lines)::int AS lines, sum(toasts)::int AS toasts
      FROM matches,
           LATERAL (VALUES ('a', player_a, lines_a, toasts_a), ('b', player_b, lines_b, toasts_b))
             AS sides (side, player, lines, toasts)
      WHERE night_id = night.id AND winner IS NOT NULL GROUP BY player`,
    meetings: `
      SELECT number AS turn, winner, ARRAY[player_a::text] AS a, ARRAY[player_b::text] AS b
      FROM matches WHERE night_id = night.id AND winner IS NOT NULL`,
  },
};
