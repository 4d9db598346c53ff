import { eventType } from '../../platform/http/event-types.js';
import { uuid, whole } from '../../platform/http/shapes.js';
import type { GameDefinition } from '../definition.js';
import { BUNKO_EVENTS } from './api/events.dto.js';
import { BUNKO_PRIZES } from './definition-prizes.js';
import { BunkoFigures, BunkoHouseRules } from './definition.dto.js';
import { BUNKO_REFUSALS } from './rules/refusals.js';
import { resolveRules } from './rules/rules.js';
import { ghostsFor, tablesFor } from './rules/seats.js';

const inRound = { nightId: uuid, round: whole(1, 144) };
const atTable = { ...inRound, table: whole(1, 500), playerId: uuid };

export const bunko: GameDefinition<'bunko'> = {
  name: 'bunko',
  title: 'Bunko',
  houseRules: BunkoHouseRules,
  resolveRules,
  clashIn: () => undefined,
  seatingFor: (people) => ({ tables: tablesFor(people), ghosts: ghostsFor(people) }),
  standingFields: [
    'wins',
    'losses',
    'winRate',
    'bunkos',
    'bunkettes',
    'points',
    'rounds',
    'nights',
    'nightsCounted',
  ],
  defaultRankBy: ['wins', 'bunkos', 'points'],
  prizeKinds: BUNKO_PRIZES,
  figures: BunkoFigures,
  scorebook: {
    played: 'rounds',
    marks: ['bunkos', 'bunkettes', 'points'],
    asides: [],
    results: `
      SELECT * FROM (
        SELECT unnest(player_ids) AS "playerId", unnest(wins) AS wins, unnest(losses) AS losses,
               unnest(bunkos) AS bunkos, unnest(bunkettes) AS bunkettes, unnest(points) AS points,
               unnest(wipeouts) AS wipeouts, unnest(from_card)::int AS cards, unnest(rolls) AS rolls,
               unnest(rolled_bunkos) AS "rolledBunkos", unnest(last_bunko_round) AS "lastBunkoRound",
               unnest(last_bunko_order) AS "lastBunkoOrder"
        FROM score_sheets WHERE night_id = night.id) AS sheet
      WHERE wins + losses > 0`,
    meetings: `
      SELECT round AS turn, winner,
             array_remove(ARRAY[first, third], NULL)::text[] AS a,
             array_remove(ARRAY[second, fourth], NULL)::text[] AS b
      FROM counted_rounds,
        unnest(winners, seat_1, seat_2, seat_3, seat_4) AS decided (winner, first, second, third, fourth)
      WHERE night_id = night.id`,
  },
  events: BUNKO_EVENTS,
  clubEvents: {
    RoundSettled: eventType('Every table of a Bunko round has its result.', inRound),
    BunkoThrown: eventType('A player rolled a Bunko.', atTable),
    BunkoTakenBack: eventType('A Bunko was undone.', atTable),
  },
  refusals: BUNKO_REFUSALS,
};
