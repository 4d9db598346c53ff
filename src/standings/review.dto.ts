import { GAMES, type Game } from '../games/list.js';
import { MayShow, OptionalField, Shows, model } from '../platform/http/models.js';
import {
  count,
  displayName,
  listOf,
  nullable,
  oneOf,
  prose,
  uuid,
  withExample,
} from '../platform/http/shapes.js';
import { time } from '../platform/time/times.js';
import { CountedNight, PlayFigures, Standing, fraction, rank } from './standings.dto.js';
import { ClubRecord, Luck, Statistics } from './statistics.dto.js';

export class ReviewQuery {
  @OptionalField(uuid, 'Adds her own year, as `player`.') playerId?: string;
}

export class HonouredPlayer {
  @Shows(uuid) playerId!: string;
  @Shows(nullable(displayName), 'Null if she was erased.') name!: string | null;
}

export class SeasonChampions {
  @Shows(uuid) seasonId!: string;
  @Shows(prose('2027'), "The season's.") name!: string;
  @Shows(oneOf(GAMES)) game!: Game;
  @Shows(listOf(model(HonouredPlayer)), 'All who rank first. Empty if nobody is ranked.')
  winners!: HonouredPlayer[];
}

class SeasonTotals extends PlayFigures {
  @Shows(withExample(count, 12)) nights!: number;
  @Shows(withExample(count, 14), 'Those with a result.') players!: number;
  @Shows(nullable(count), 'Throws that were entered one by one. Null if none was.')
  rolls!: number | null;
  @Shows(count, "Players' nights that are known only as totals, from a card or an import.")
  cards!: number;
}

class NightTotals extends PlayFigures {
  @Shows(uuid) nightId!: string;
  @Shows(time) startsAt!: string;
  @Shows(withExample(count, 12)) players!: number;
}

const RANKS = 'Her rank after each of `nights`. Null while she was unlisted or unranked.';

class Leader extends Standing {
  @Shows(listOf(rank), RANKS) ranks!: (number | null)[];
}

class OwnYear extends Statistics {
  @Shows(listOf(rank), RANKS) ranks!: (number | null)[];
}

export class PlayerLuck extends Luck {
  @Shows(uuid) playerId!: string;
  @Shows(nullable(displayName)) name!: string | null;
}

export class Partnership {
  @Shows(listOf(model(HonouredPlayer))) players!: HonouredPlayer[];
  @Shows(withExample(count, 9)) wins!: number;
  @Shows(withExample(count, 3)) losses!: number;
  @Shows(fraction) winRate!: number;
}

export class Climb extends HonouredPlayer {
  @Shows(withExample(count, 9), 'Her lowest rank after any night.') from!: number;
  @Shows(withExample(count, 2), 'Her rank after the last night.') to!: number;
}

export class CloseNight extends CountedNight {
  @Shows(prose('wins'), 'What is compared: `wins`, unless the club keeps none.') figure!: string;
  @Shows(withExample(count, 14), 'The most that anyone had.') most!: number;
  @Shows(withExample(count, 10), 'The fewest.') fewest!: number;
}

export class Review {
  @Shows(uuid) seasonId!: string;
  @Shows(oneOf(GAMES)) game!: Game;
  @Shows(withExample(listOf(prose('wins')), ['wins', 'bunkos', 'points']))
  rankBy!: readonly string[];
  @Shows(listOf(model(HonouredPlayer)), 'All who rank first. Until the season ends, so far.')
  winners!: HonouredPlayer[];
  @Shows(listOf(model(Leader)), 'The first five ranked rows of the standings.') leaders!: Leader[];
  @Shows(model(SeasonTotals), "Everyone's figures, added up.") totals!: SeasonTotals;
  @Shows(listOf(model(NightTotals)), 'The same for each night, earliest first.')
  nights!: NightTotals[];
  @Shows(listOf(model(ClubRecord))) records!: ClubRecord[];
  @Shows(listOf(model(PlayerLuck)), 'The most Bunkos above what chance gives for her throws.')
  luckiest!: PlayerLuck[];
  @Shows(listOf(model(PlayerLuck)), 'The most below it.') unluckiest!: PlayerLuck[];
  @Shows(listOf(model(Partnership)), 'The most wins over losses together, and at least two.')
  bestPartnerships!: Partnership[];
  @Shows(listOf(model(Climb)), 'The most places gained.') biggestClimbs!: Climb[];
  @Shows(
    nullable(model(CloseNight)),
    'Where the last came nearest to the first, in proportion. Null until there are two nights.',
  )
  closestNight!: CloseNight | null;
  @Shows(listOf(model(HonouredPlayer)), 'Those with a result in every night.')
  neverMissed!: HonouredPlayer[];
  @MayShow(nullable(model(OwnYear)), 'With `playerId`. Null if she has no result in the season.')
  player?: OwnYear | null;
}
