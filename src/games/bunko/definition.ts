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
      SELECT player_id AS "playerId", wins, losses, bunkos, bunkettes, points, wipeouts,
             from_card::int AS cards, rolls, rolled_bunkos AS "rolledBunkos",
             last_bunko_round AS "lastBunkoRound", last_bunko_order AS "lastBunkoOrder"
      FROM player_nights WHERE night_id = night.id AND wins + losses > 0 ORDER BY player_id`,
    meetings: `
      SELECT round AS turn, winner,
             array_remove(ARRAY[seat_1, seat_3], NULL)::text[] AS a,
             array_remove(ARRAY[seat_2, seat_4], NULL)::text[] AS b
      FROM table_tallies WHERE night_id = night.id ORDER BY round, table_number`,
  },
  events: BUNKO_EVENTS,
  clubEvents: {
    RoundSettled: eventType('Every table of a Bunko round has its result.', inRound),
    BunkoThrown: eventType('A player rolled a Bunko.', atTable),
    BunkoTakenBack: eventType('A Bunko was undone.', atTable),
  },
  refusals: BUNKO_REFUSALS,
};
