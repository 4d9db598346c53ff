import {
  GAMES,
  type Game,
  RulesFollowGame,
  RulesFollowGameOrDefault,
  houseRules,
  rankField,
} from '../games/list.js';
import { ChangesTo, Field, MayShow, OptionalField, Shows, model } from '../platform/http/models.js';
import {
  displayName,
  flag,
  listOf,
  nullable,
  oneOf,
  uuid,
  whole,
  withExample,
} from '../platform/http/shapes.js';
import { type Warning, warnings } from '../platform/http/warnings.dto.js';
import { date } from '../platform/time/times.js';
import { SeasonTerms, ShownTerms } from './money-terms.js';

export class Ranking {
  @OptionalField(
    listOf(rankField(), { min: 1, max: 12, distinct: true }),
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

const seasonName = withExample(displayName, '2027');
const reminders = withExample(listOf(whole(1, 90 * 24), { max: 10, distinct: true }), [168, 48]);
const lastDay = withExample(date, '2027-12-31');

@RulesFollowGameOrDefault
export class NewSeason extends SeasonTerms {
  @Field(seasonName) name!: string;
  @OptionalField(oneOf(GAMES), '`bunko` by default. It is fixed once the season has a night.')
  game?: Game;
  @Field(date) startsOn!: string;
  @Field(lastDay, 'The last day.') endsOn!: string;
  @OptionalField(houseRules, 'A night that has started keeps the rules it started with.')
  rules?: object;
  @OptionalField(model(Ranking)) ranking?: Ranking;

  @OptionalField(
    reminders,
    'Hours before each night at which those who have not answered are reminded.',
  )
  reminders?: number[];

  @OptionalField(
    flag,
    'False by default: every charge counts as paid. The first payment turns it on from its night; setting it holds for all nights.',
  )
  tracksPayments?: boolean;

  @OptionalField(
    flag,
    "True by default: a night's host may run it with her own key, from a day before it until a day after its finish, and three days after its start time at most.",
  )
  hostsRunNights?: boolean;

  @OptionalField(
    flag,
    "True by default: a member's own key may keep score at the table where she sits, or enter her own card.",
  )
  membersKeepScore?: boolean;
}

export class SeasonChanges extends ChangesTo(NewSeason) {}

@RulesFollowGame
export class Season extends ShownTerms {
  @Shows(uuid) id!: string;
  @Shows(uuid) clubId!: string;
  @Shows(seasonName) name!: string;
  @Shows(oneOf(GAMES)) game!: Game;
  @Shows(date) startsOn!: string;
  @Shows(lastDay) endsOn!: string;
  @Shows(houseRules, 'As they were given; a night shows them in full.') rules!: object;
  @Shows(model(Ranking)) ranking!: Ranking;
  @MayShow(reminders, 'Not shown to the public.') reminders?: number[];
  @MayShow(flag, 'Not shown to the public.') tracksPayments?: boolean;
  @MayShow(flag, 'Not shown to the public.') hostsRunNights?: boolean;
  @MayShow(flag, 'Not shown to the public.') membersKeepScore?: boolean;
  @MayShow(nullable(uuid), 'The season that it was made from, whose balances it carries in.')
  previousId?: string | null;
  @MayShow(nullable(uuid), 'The season that was made from it.') nextId?: string | null;
}

export class SavedSeason extends Season {
  @MayShow(warnings, 'If there are any.') warnings?: Warning[];
}
