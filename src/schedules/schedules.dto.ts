import { Night, location } from '../nights/nights.dto.js';
import { ChangesTo, Field, MayShow, OptionalField, Shows, model } from '../platform/http/models.js';
import {
  displayName,
  listOf,
  nullable,
  text,
  uuid,
  whole,
  withExample,
} from '../platform/http/shapes.js';
import { type Warning, warnings } from '../platform/http/warnings.dto.js';
import { Retryable } from '../platform/idempotency/retries.js';
import { date, time } from '../platform/time/times.js';
import { Season } from '../seasons/seasons.dto.js';
import { MAX_NIGHTS } from './recurrence.js';

const rrule = text(500, 'FREQ=MONTHLY;BYDAY=2TU');
const hosts = listOf(uuid, { max: MAX_NIGHTS });
const minutes = withExample(nullable(whole(1, 24 * 60)), 180);
const lastDay = withExample(date, '2027-12-31');

export class NewSchedule extends Retryable {
  @Field(time, "Where the rule begins. Every night keeps this time on the club's wall clock.")
  firstAt!: string;

  @Field(rrule, 'An RFC 5545 recurrence rule.') rrule!: string;
  @OptionalField(hosts, 'Players who take turns to host, in this order.') hosts?: string[];
  @OptionalField(minutes, 'How long each night lasts.') minutes?: number | null;
  @OptionalField(location) location?: string | null;
  @OptionalField(lastDay, "The last day; the season's by default. Later nights are cancelled.")
  endsOn?: string;
}

export class ScheduleChanges extends ChangesTo(NewSchedule) {
  @OptionalField(
    date,
    'The day from which the changes apply. By default the day of a new `firstAt` or of the night that it shifts, or else today.',
  )
  from?: string;
}

export class Schedule {
  @Shows(uuid) id!: string;
  @Shows(uuid) seasonId!: string;
  @Shows(time) firstAt!: string;
  @Shows(rrule) rrule!: string;
  @Shows(hosts) hosts!: string[];
  @Shows(minutes) minutes!: number | null;
  @Shows(location) location!: string | null;
  @Shows(lastDay) endsOn!: string;
}

export class ScheduleWithNights extends Schedule {
  @Shows(listOf(model(Night)), 'Earliest first, cancelled ones too.') nights!: Night[];
  @MayShow(warnings, 'In the answer to a write, if there are any.') warnings?: Warning[];
}

export class NextSeason extends Retryable {
  @OptionalField(
    withExample(displayName, '2028'),
    "By default the last one's, with its year moved on.",
  )
  name?: string;
  @OptionalField(
    date,
    'By default a year after the last one began or, if that was no longer than half a year, the day after it ended.',
  )
  startsOn?: string;
  @OptionalField(lastDay, 'By default it is as long as the last one.') endsOn?: string;
}

export class FollowingSeason extends Season {
  @MayShow(warnings, 'If there are any.') warnings?: Warning[];
}
