import { LiveQuery } from '../feeds/events.dto.js';
import { GAMES, type Game, RulesFollowGame, houseRules } from '../games/list.js';
import { MAX_PEOPLE } from '../games/shared-rules.js';
import { ChangesTo, Field, MayShow, OptionalField, Shows, model } from '../platform/http/models.js';
import { PageQuery } from '../platform/http/paging.js';
import {
  count,
  displayName,
  flag,
  inQuery,
  listOf,
  nullable,
  oneOf,
  paragraphs,
  shape,
  text,
  uuid,
  whole,
  withExample,
} from '../platform/http/shapes.js';
import { type Warning, warnings } from '../platform/http/warnings.dto.js';
import { Retryable } from '../platform/idempotency/retries.js';
import { date, time } from '../platform/time/times.js';
import { NightTerms, ShownTerms } from '../seasons/money-terms.js';
import { type SheetChange, sheetChanges } from './sheet-changes.dto.js';

export const NIGHT_STATUSES = ['scheduled', 'cancelled', 'playing', 'finished'] as const;
export type NightStatus = (typeof NIGHT_STATUSES)[number];

export const location = nullable(text(300, '12 Maple Street'));
const title = nullable(text(100, 'Pyjama night'));
const notes = nullable(paragraphs(2000, 'Bring a dish to share.'));
export const capacity = withExample(nullable(whole(1, MAX_PEOPLE)), 200);
const endsAt = withExample(nullable(time), '2027-01-12T22:00:00-06:00');

export class NewNight extends NightTerms {
  @Field(time, "Without an offset, the club's wall-clock time.") startsAt!: string;
  @OptionalField(endsAt) endsAt?: string | null;
  @OptionalField(nullable(uuid), 'The player who hosts.') hostId?: string | null;
  @OptionalField(location, "Null for the host's address.") location?: string | null;
  @OptionalField(title) title?: string | null;
  @OptionalField(notes) notes?: string | null;
  @OptionalField(capacity, 'A "yes" beyond it joins the waiting list.') capacity?: number | null;
  @OptionalField(houseRules, "These lie over the season's. They are fixed once the night starts.")
  rules?: object;
  @OptionalField(flag, 'False leaves the night out of the standings.') counted?: boolean;
}

export class NightChanges extends ChangesTo(NewNight) {
  @OptionalField(flag, 'Only until the night starts. False puts it back on.') cancelled?: boolean;
}

export class NightPlayer {
  @Shows(uuid) id!: string;
  @Shows(nullable(displayName)) name!: string | null;
  @Shows(flag, 'She went home early, and keeps her results.') left!: boolean;
}

@RulesFollowGame
export class Night extends ShownTerms {
  @Shows(uuid) id!: string;
  @Shows(uuid) seasonId!: string;
  @Shows(nullable(uuid), 'Null for a night that was made on its own.') scheduleId!: string | null;
  @Shows(oneOf(GAMES)) game!: Game;
  @Shows(withExample(oneOf(NIGHT_STATUSES), 'playing')) status!: NightStatus;
  @Shows(time) startsAt!: string;
  @Shows(endsAt) endsAt!: string | null;
  @Shows(nullable(uuid)) hostId!: string | null;
  @Shows(location, "Its own, or else its host's address. Null for the public.") location!:
    string | null;
  @MayShow(location, "Null where it is at the host's address. Not shown to the public.")
  ownLocation?: string | null;
  @Shows(title) title!: string | null;
  @Shows(notes, 'Null for the public, as they may say how to get in.') notes!: string | null;
  @Shows(capacity) capacity!: number | null;
  @Shows(withExample(flag, true)) counted!: boolean;
  @Shows(houseRules, 'Every rule, resolved. They are frozen when the night starts.') rules!: object;
  @Shows(listOf(model(NightPlayer)), 'Empty until the night starts.') players!: NightPlayer[];
  @Shows(count, 'The latest round opened, or 0.') round!: number;
  @Shows(count, 'The version of its last event.') version!: number;
}

export class SavedNight extends Night {
  @MayShow(warnings, 'If there are any.') warnings?: Warning[];
}

export class HostSwap extends Retryable {
  @Field(uuid, 'The other night.') nightId!: string;
}

export class SwappedNight extends Night {
  @Shows(model(Night), 'The other night, as it is now.') other!: Night;
}

const dayOrToday = shape(
  { type: 'string' },
  'today',
  'a date like 2027-01-12, or today',
  (value) => value === 'today' || date.faults(value).length === 0,
);

export class NightsQuery extends PageQuery {
  @OptionalField(dayOrToday, "The first day, by the club's clock: a date, or `today`.")
  from?: string;
  @OptionalField(dayOrToday, 'The last day: a date, or `today`.') to?: string;
  @OptionalField(oneOf(NIGHT_STATUSES)) status?: NightStatus;
}

export class Finish extends Retryable {
  @OptionalField(
    flag,
    'Keeps the finished tables of a round under way; the rest become `unreported`.',
  )
  force?: boolean;

  @OptionalField(flag, 'Drops a round under way.') discardOpenRound?: boolean;
}

export class FinishedNight extends Night {
  @Shows(sheetChanges) changes!: SheetChange[];
  @Shows(warnings) warnings!: Warning[];
}

export class NightLiveQuery extends LiveQuery {
  @OptionalField(inQuery(whole(1, 500)), "Leaves out the other tables' rolls.") table?: number;
}
