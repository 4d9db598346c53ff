import { GAMES, GAME_LIST, type Game, rankField } from '../games/list.js';
import { OptionalField, Shows, includeFields, model } from '../platform/http/models.js';
import { PageQuery, nextCursor } from '../platform/http/paging.js';
import {
  commaList,
  count,
  displayName,
  inQuery,
  listOf,
  nullable,
  oneOf,
  shape,
  uuid,
  whole,
  withExample,
} from '../platform/http/shapes.js';
import { date, time } from '../platform/time/times.js';

export const rank = nullable(whole(1, 2_000_000_000));
export const fraction = shape(
  { type: 'number', minimum: 0 },
  0.625,
  'a number from 0',
  (value) => typeof value === 'number' && value >= 0,
);
export const WHICH_GAME = '`bunko` by default, unless the club has seasons of another game only.';

const NIGHT_ORDERS = GAME_LIST.flatMap(({ scorebook }) => scorebook.nightOrder ?? []);

export class RowsQuery extends PageQuery {
  @OptionalField(uuid, 'Only her row, with her rank in the whole table.') playerId?: string;
  @OptionalField(
    commaList(rankField(), { min: 1, max: 12 }),
    'Another order for this read: standing fields, highest first, separated by commas.',
  )
  rankBy?: string[];
}

export class StandingsQuery extends RowsQuery {
  @OptionalField(
    date,
    "Counts the nights that start up to the end of this day, in the club's zone.",
  )
  asOf?: string;
}

export class AllTimeQuery extends StandingsQuery {
  @OptionalField(oneOf(GAMES), WHICH_GAME) game?: Game;
  @OptionalField(inQuery(whole(0, 10_000)), 'Someone who came to fewer nights is unranked.')
  minNights?: number;
}

/** What a night, or many together, adds up to. */
export class PlayFigures {
  @Shows(withExample(count, 15)) wins!: number;
  @Shows(withExample(count, 9)) losses!: number;
  @Shows(fraction, 'From 0 to 1.') winRate!: number;
}

// Each game's own figures come from its definition.
for (const { figures } of GAME_LIST) includeFields(PlayFigures, figures);

export class Standing extends PlayFigures {
  @Shows(rank, 'People who are level share a rank. Null if she is unranked.') rank!: number | null;
  @Shows(uuid) playerId!: string;
  @Shows(nullable(displayName), 'Null if she was erased.') name!: string | null;
  @Shows(withExample(count, 1), 'Those in which she has a result.') nights!: number;
  @Shows(withExample(count, 1), 'Fewer than `nights` only under `bestNights`.')
  nightsCounted!: number;
  @Shows(withExample(rank, 3), 'Her rank before the last night that counts; null if she had none.')
  previousRank!: number | null;
  @Shows(
    withExample(nullable(whole(-2_000_000_000, 2_000_000_000)), 2),
    'Places gained since then, so a fall is negative. Null unless she has both ranks.',
  )
  rankChange!: number | null;
}

export class Standings {
  @Shows(oneOf(GAMES)) game!: Game;
  @Shows(withExample(listOf(rankField(...NIGHT_ORDERS)), ['wins', 'bunkos', 'points']))
  rankBy!: readonly string[];
  @Shows(listOf(model(Standing)), 'Best first, and the unranked last.') items!: Standing[];
  @Shows(nextCursor) nextCursor!: string | null;
}

export class CountedNight {
  @Shows(uuid) nightId!: string;
  @Shows(time) startsAt!: string;
}

export class RankHistoryLine {
  @Shows(uuid) playerId!: string;
  @Shows(nullable(displayName)) name!: string | null;
  @Shows(listOf(rank), 'One for each of `nights`. Null while she was unlisted or unranked.')
  ranks!: (number | null)[];
}

export class RankHistory {
  @Shows(listOf(model(CountedNight)), 'Earliest first.') nights!: CountedNight[];
  @Shows(listOf(model(RankHistoryLine)), 'In the order of the standings.')
  items!: RankHistoryLine[];
  @Shows(nextCursor) nextCursor!: string | null;
}
