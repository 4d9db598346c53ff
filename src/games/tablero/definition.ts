import { eventType } from '../../platform/http/event-types.js';
import { uuid } from '../../platform/http/shapes.js';
import type { GameDefinition } from '../definition.js';
import { TABLERO_EVENTS } from './api/events.dto.js';
import { TABLERO_HISTORY } from './definition-history.js';
import { TABLERO_PRIZES } from './definition-prizes.js';
import { TableroFigures, TableroHouseRules } from './definition.dto.js';
import { TABLERO_REFUSALS } from './rules/refusals.js';
import { clashIn, resolveRules } from './rules/rules.js';

/** Those of the night that have a winner, and that no correction has dropped from its bracket. */
const COUNTED = `matches.night_id = night.id AND winner IS NOT NULL AND NOT EXISTS (
  SELECT FROM dropped_matches AS dropped WHERE dropped.night_id = night.id AND matches.id = ANY(match_ids))`;

export const tablero: GameDefinition<'tablero'> = {
  name: 'tablero',
  title: () => 'Tablero',
  houseRules: TableroHouseRules,
  resolveRules,
  clashIn: (...layers) => clashIn(resolveRules(...layers)),
  figuresUnder: () => [
    { name: 'skunks', heading: () => 'Skunks' },
    { name: 'lines', heading: () => 'Lines' },
  ],
  defaultRankBy: ['wins', 'skunks', 'lines'],
  prizeKinds: TABLERO_PRIZES,
  figures: TableroFigures,
  scorebook: {
    played: 'matches',
    asides: ['toasts'],
    nightOrder: ['reached', 'wonThird'],
    results: `
      SELECT player AS "playerId",
             count(*) FILTER (WHERE winner = side)::int AS wins,
             count(*) FILTER (WHERE winner <> side)::int AS losses,
             count(*) FILTER (WHERE winner = side AND skunk)::int AS skunks,
             sum(lines)::int AS lines, sum(toasts)::int AS toasts,
             max(reached) AS reached, max(place) AS place,
             (bool_or(place = 3) IS TRUE AND EXISTS (
               SELECT FROM knock_out_places WHERE night_id = night.id AND place = 4))::int AS "wonThird"
      FROM matches CROSS JOIN
        LATERAL (VALUES ('a', player_a, lines_a, toasts_a), ('b', player_b, lines_b, toasts_b))
             AS sides (side, player, lines, toasts)
        LEFT JOIN knock_out_places AS places ON places.night_id = night.id AND player_id = player
      WHERE ${COUNTED} GROUP BY player`,
    meetings: `
      SELECT number AS turn, winner, ARRAY[player_a::text] AS a, ARRAY[player_b::text] AS b
      FROM matches WHERE ${COUNTED}`,
  },
  events: TABLERO_EVENTS,
  clubEvents: {
    MatchEnded: eventType('A Tablero match has a winner.', { nightId: uuid, matchId: uuid }),
  },
  history: TABLERO_HISTORY,
  refusals: TABLERO_REFUSALS,
};
