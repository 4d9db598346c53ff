import { markKey } from '../games/figures.dto.js';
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
import { CountedNight, PlayFigures, Standing, WHICH_GAME, fraction } from './standings.dto.js';

export class GameQuery {
  @OptionalField(oneOf(GAMES), WHICH_GAME) game?: Game;
}

export class StatisticsQuery extends GameQuery {
  @OptionalField(uuid, 'Only this season, in its game. Without it, all time.') seasonId?: string;
}

class OwnTotals extends PlayFigures {
  @Shows(withExample(count, 1)) nights!: number;
  @MayShow(count, "Tablero: the Queen's toasts that she took.") toasts?: number;
}

export class OwnNight extends PlayFigures {
  @Shows(uuid) nightId!: string;
  @Shows(uuid) seasonId!: string;
  @Shows(time) startsAt!: string;
  @Shows(withExample(count, 2), 'Among those who played that night.') rank!: number;
}

export class Streak {
  @Shows(withExample(count, 6)) longest!: number;
  @Shows(withExample(count, 2)) current!: number;
}

class Streaks {
  @Shows(model(Streak), 'Rounds or matches in a row, across nights. A night on a card ends it.')
  wins!: Streak;
  @Shows(model(Streak)) losses!: Streak;
  @Shows(model(Streak), 'Nights in a row.') attendance!: Streak;
}

export class Companion {
  @Shows(uuid) playerId!: string;
  @Shows(nullable(displayName)) name!: string | null;
  @Shows(withExample(count, 8), 'Rounds or matches.') played!: number;
  @Shows(withExample(count, 5), "The member's own, not the other player's.") wins!: number;
  @Shows(withExample(count, 3)) losses!: number;
  @Shows(fraction) winRate!: number;
}

export class Luck {
  @Shows(withExample(count, 216), 'Her throws that were entered one by one.') rolls!: number;
  @Shows(withExample(count, 2), 'The Bunkos among them.') bunkos!: number;
  @Shows(withExample(fraction, 1), 'One in 216 of `rolls`.') expectedBunkos!: number;
  @Shows(withExample(fraction, 2), '`bunkos` over `expectedBunkos`: above 1 is lucky.')
  ratio!: number;
}

export class Statistics {
  @Shows(uuid) playerId!: string;
  @Shows(nullable(displayName)) name!: string | null;
  @Shows(oneOf(GAMES)) game!: Game;
  @Shows(nullable(model(Standing)), "Her row in the season's or the all-time table.")
  standing!: Standing | null;
  @Shows(model(OwnTotals), 'Of all her nights, even under `bestNights`.') totals!: OwnTotals;
  @Shows(listOf(model(OwnNight)), 'Earliest first.') nights!: OwnNight[];
  @Shows(nullable(model(OwnNight)), 'By the order of the standings.') bestNight!: OwnNight | null;
  @Shows(model(Streaks)) streaks!: Streaks;
  @Shows(listOf(model(Companion)), 'Most played first. Empty in Tablero.') partners!: Companion[];
  @Shows(listOf(model(Companion)), 'Most played first.') opponents!: Companion[];
  @Shows(nullable(model(Luck)), 'Null in Tablero, and if none of her rolls were entered.')
  luck!: Luck | null;
}

class RecordHolder extends CountedNight {
  @Shows(uuid) playerId!: string;
  @Shows(nullable(displayName)) name!: string | null;
}

export class ClubRecord {
  @Shows(
    prose('most-bunkos'),
    'In one night: `most-wins`, `most-losses`, and `most-bunkos`, `most-bunkettes`, `most-points`, `most-wipeouts`, `most-own-points` and `most-marks`, or `most-skunks` and `most-lines`. Across nights: `longest-winning-streak` and `longest-attendance`.',
  )
  record!: string;
  @MayShow(markKey, 'With `most-marks`.') mark?: string;
  @MayShow(
    prose('1-2-3'),
    'With `most-marks`: its name, even if the house rules no longer have it.',
  )
  markName?: string;
  @Shows(withExample(count, 4)) value!: number;
  @Shows(listOf(model(RecordHolder)), 'Each with the night that she reached it, earliest first.')
  holders!: RecordHolder[];
}

export class Records {
  @Shows(oneOf(GAMES)) game!: Game;
  @Shows(listOf(model(ClubRecord)), 'A record that nobody has set is left out.')
  items!: ClubRecord[];
}
