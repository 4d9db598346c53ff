import { capacity } from '../nights/nights.dto.js';
import { Field, MayShow, OptionalField, Shows, model } from '../platform/http/models.js';
import {
  count,
  displayName,
  flag,
  listOf,
  nullable,
  oneOf,
  paragraphs,
  uuid,
  withExample,
} from '../platform/http/shapes.js';
import { type Warning, warnings } from '../platform/http/warnings.dto.js';
import { Retryable } from '../platform/idempotency/retries.js';
import { ANSWERS, type Answer } from './who-is-coming.js';

const nobody = withExample(nullable(uuid), null);
const note = nullable(paragraphs(500, 'Away that week.'));

export class NewRsvp extends Retryable {
  @Field(oneOf(ANSWERS)) answer!: Answer;
  @OptionalField(
    nullable(uuid),
    'Who comes in her place. It goes with a "no". Left out of one, it stays as it is.',
  )
  substituteId?: string | null;
  @OptionalField(
    withExample(displayName, 'Sue Standin'),
    'In place of `substituteId`: the player of that name, or else a new substitute on the roster.',
  )
  substituteName?: string;
  @OptionalField(flag, 'Opens her seat to whoever takes it first. It goes with a "no".')
  wantsSubstitute?: boolean;
  @OptionalField(note, 'Left out, it stays as it is.') note?: string | null;
}

export class SeatClaim extends Retryable {
  @Field(uuid, 'Who takes the seat.') substituteId!: string;
}

export class NewArrival extends Retryable {
  @OptionalField(
    nullable(uuid),
    'A friend at whose table she would like to begin. Left out, it stays as it is.',
  )
  sitsWith?: string | null;
}

export class Invitee {
  @Shows(uuid) playerId!: string;
  @Shows(nullable(displayName)) name!: string | null;
}

export class Rsvp extends Invitee {
  @Shows(uuid) nightId!: string;
  @Shows(nullable(oneOf(ANSWERS)), 'Null while she has not answered.') answer!: Answer | null;
  @Shows(nobody) substituteId!: string | null;
  @Shows(flag) wantsSubstitute!: boolean;
  @Shows(note) note!: string | null;
  @MayShow(warnings, 'In the answer to a write, if there are any.') warnings?: Warning[];
}

export class Arrival extends Invitee {
  @Shows(uuid) nightId!: string;
  @Shows(withExample(flag, true)) arrived!: boolean;
  @Shows(nobody) sitsWith!: string | null;
  @MayShow(warnings, 'In the answer to a write, if there are any.') warnings?: Warning[];
}

export class Attendee extends Invitee {
  @Shows(nobody, 'The player whose place she takes.') substituteFor!: string | null;
  @Shows(flag) arrived!: boolean;
  @MayShow(flag, 'For organisers, the host and the door.') paid?: boolean;
}

export class CreditHolder {
  @Shows(uuid) playerId!: string;
  @Shows(withExample(count, 200), "The night's buy-in less her credit, or 0 if that covers it.")
  toPay!: number;
}

const invitees = listOf(model(Invitee));

export class Turnout {
  @Shows(withExample(count, 11), 'How many are coming.') count!: number;
  @Shows(capacity) capacity!: number | null;
  @Shows(withExample(nullable(count), 3), 'Null in Tablero.') tables!: number | null;
  @Shows(withExample(nullable(count), 1), 'The seats left empty. Null in Tablero.')
  ghosts!: number | null;

  @Shows(
    listOf(model(Attendee)),
    'Those who said yes and the substitutes of those who said no. From the start, those in the night.',
  )
  coming!: Attendee[];

  @Shows(invitees, 'Those beyond the capacity, in order of asking.') waiting!: Invitee[];
  @Shows(invitees, 'Those who want a substitute and have none.') openSeats!: Invitee[];
  @Shows(invitees) maybe!: Invitee[];
  @Shows(invitees) declined!: Invitee[];
  @Shows(invitees, 'Active members only: substitutes are not expected to answer.')
  unanswered!: Invitee[];

  @MayShow(
    listOf(model(CreditHolder)),
    'For organisers, the host and the door: those with credit for this night, expected or not.',
  )
  withCredit?: CreditHolder[];
}

export class NightDuty {
  @Shows(uuid) nightId!: string;
  @Shows(flag, 'She is its host, and her own key may run it now.') runsNight!: boolean;
  @Shows(
    withExample(flag, true),
    "She has had a seat in it, and her own key may keep her table's score or enter her card.",
  )
  keepsScore!: boolean;
}

export class Plan {
  @Shows(uuid) nightId!: string;
  @Shows(nullable(oneOf(ANSWERS)), 'Null while she has not answered.') answer!: Answer | null;
  @Shows(flag) wantsSubstitute!: boolean;
  @Shows(withExample(flag, true), "She has a place, her own or someone else's.") coming!: boolean;
  @Shows(withExample(nullable(count), null), 'Her place on the waiting list, from 1.') waitingAt!:
    number | null;
  @Shows(withExample(nullable(model(Invitee)), null), 'Who takes her place.')
  substitute!: Invitee | null;
  @Shows(withExample(nullable(model(Invitee)), null), 'Whose place she takes.')
  substituteFor!: Invitee | null;
  @Shows(invitees, "Other people's seats that are open.") openSeats!: Invitee[];
}
