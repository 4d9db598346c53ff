import { eventType } from '../../platform/http/event-types.js';
import { uuid, whole } from '../../platform/http/shapes.js';
import type { GameDefinition } from '../definition.js';
import { BUNKO_EVENTS } from './api/events.dto.js';
import { BUNKO_HISTORY } from './definition-history.js';
import { BUNKO_PRIZES } from './definition-prizes.js';
import { BunkoFigures, BunkoHouseRules } from './definition.dto.js';
import { figuresUnder } from './rules/figures.js';
import { BUNKO_REFUSALS } from './rules/refusals.js';
import { clashIn, resolveRules } from './rules/rules.js';
import { ghostsFor, tablesFor } from './rules/seats.js';

const inRound = { nightId: uuid, round: whole(1, 144) };
const atTable = { ...inRound, table: whole(1, 500), playerId: uuid };

export const bunko: GameDefinition<'bunko'> = {
  name: 'bunko',
  title: ({ bunko }) => bunko.one,
  houseRules: BunkoHouseRules,
  resolveRules,
  clashIn: (...layers) => clashIn(resolveRules(...layers)),
  seatingFor: (people) => ({ tables: tablesFor(people), ghosts: ghostsFor(people) }),
  figuresUnder,
  defaultRankBy: ['wins', 'bunkos', 'points'],
  prizeKinds: BUNKO_PRIZES,
  figures: BunkoFigures,
  scorebook: {
    played: 'rounds',
    takesMarks: true,
    asides: [],
    results: `
      SELECT player_id AS "playerId", wins, losses, bunkos, bunkettes, points, wipeouts,
             own_points AS "ownPoints", marks, from_card::int AS cards, points_only::int AS "pointsOnly",
             unscored_rounds AS "unscoredRounds", rolls, rolled_bunkos AS "rolledBunkos", moments
      FROM player_nights WHERE night_id = night.id AND (wins + losses > 0 OR points_only)
      ORDER BY player_id`,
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
  history: BUNKO_HISTORY,
  refusals: BUNKO_REFUSALS,
};
