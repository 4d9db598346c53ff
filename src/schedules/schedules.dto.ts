import { Night, location } from '../nights/nights.dto.js';
import { ChangesTo, Field, OptionalField, Shows, model } from '../platform/http/models.js';
import { listOf, nullable, text, uuid, whole, withExample } from '../platform/http/shapes.js';
import { Retryable } from '../platform/idempotency/retries.js';
import { date, time } from '../platform/time/times.js';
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
    'The day from which the changes apply. By default the day of a new `firstAt`, or else today.',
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
}
