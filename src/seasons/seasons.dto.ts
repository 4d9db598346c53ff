import {
  GAMES,
  type Game,
  RulesFollowGame,
  RulesFollowGameOrDefault,
  houseRules,
  inAnyGame,
} from '../games/list.js';
import { ChangesTo, Field, MayShow, OptionalField, Shows, model } from '../platform/http/models.js';
import {
  decimal,
  displayName,
  flag,
  listOf,
  oneOf,
  uuid,
  whole,
  withExample,
} from '../platform/http/shapes.js';
import { Retryable } from '../platform/idempotency/retries.js';
import { date } from '../platform/time/times.js';

export class Ranking {
  @OptionalField(
    listOf(oneOf(inAnyGame('standingFields')), { min: 1, max: 12, distinct: true }),
    'Standing fields, highest first. By default wins, bunkos, points; in Tablero wins, skunks, lines.',
  )
  rankBy?: string[];

  @OptionalField(whole(0, 10_000), 'Someone who came to fewer nights is listed last, unranked.')
  minNights?: number;

  @OptionalField(
    withExample(whole(1, 10_000), 10),
    "Counts only each player's best so many nights.",
  )
  bestNights?: number;

  @OptionalField(oneOf(['ranked', 'unranked']), '`ranked` by default.')
  substitutes?: 'ranked' | 'unranked';
}

export class PrizeRule {
  @Field(withExample(displayName, 'Most wins')) name!: string;
  @Field(oneOf(inAnyGame('prizeCategories'))) by!: string;

  @Field(
    withExample(decimal(0.01, 1_000_000, 2), 25),
    'Its part of the pot, in proportion to the other shares.',
  )
  share!: number;
}

export const buyIn = withExample(whole(0, 1_000_000_000), 600);
export const prizeRules = listOf(model(PrizeRule), { max: 50 });
const seasonName = withExample(displayName, '2027');
const reminders = withExample(listOf(whole(1, 90 * 24), { max: 10, distinct: true }), [168, 48]);
const lastDay = withExample(date, '2027-12-31');

@RulesFollowGameOrDefault
export class NewSeason extends Retryable {
  @Field(seasonName) name!: string;
  @OptionalField(oneOf(GAMES), '`bunko` by default. It is fixed once the season has a night.')
  game?: Game;
  @Field(date) startsOn!: string;
  @Field(lastDay, 'The last day.') endsOn!: string;
  @OptionalField(houseRules, 'A night that has started keeps the rules it started with.')
  rules?: object;
  @OptionalField(model(Ranking)) ranking?: Ranking;
  @OptionalField(buyIn, 'What each player pays a night, in minor units.') buyIn?: number;
  @OptionalField(prizeRules) prizes?: PrizeRule[];

  @OptionalField(flag, 'Someone who has won a prize is passed over for those listed after it.')
  onePrizeEach?: boolean;

  @OptionalField(
    reminders,
    'Hours before each night at which those who have not answered are reminded.',
  )
  reminders?: number[];
}

export class SeasonChanges extends ChangesTo(NewSeason) {}

@RulesFollowGame
export class Season {
  @Shows(uuid) id!: string;
  @Shows(uuid) clubId!: string;
  @Shows(seasonName) name!: string;
  @Shows(oneOf(GAMES)) game!: Game;
  @Shows(date) startsOn!: string;
  @Shows(lastDay) endsOn!: string;
  @Shows(houseRules, 'As they were given; a night shows them in full.') rules!: object;
  @Shows(model(Ranking)) ranking!: Ranking;
  @MayShow(reminders, 'Not shown to the public.') reminders?: number[];
  @MayShow(buyIn, 'Not shown to the public.') buyIn?: number;
  @MayShow(prizeRules, 'Not shown to the public.') prizes?: PrizeRule[];
  @MayShow(flag, 'Not shown to the public.') onePrizeEach?: boolean;
}
