import { Field, MayShow, OptionalField, Shows, model } from '../platform/http/models.js';
import {
  count,
  displayName,
  flag,
  listOf,
  nullable,
  oneOf,
  uuid,
  withExample,
} from '../platform/http/shapes.js';
import { Retryable } from '../platform/idempotency/retries.js';
import { ANSWERS, type Answer } from './who-is-coming.js';

const nobody = withExample(nullable(uuid), null);

export class NewRsvp extends Retryable {
  @Field(oneOf(ANSWERS)) answer!: Answer;
  @OptionalField(nullable(uuid), 'Who comes in her place. It goes with a "no".')
  substituteId?: string | null;
}

export class Invitee {
  @Shows(uuid) playerId!: string;
  @Shows(nullable(displayName)) name!: string | null;
}

export class Rsvp extends Invitee {
  @Shows(uuid) nightId!: string;
  @Shows(nullable(oneOf(ANSWERS)), 'Null while she has not answered.') answer!: Answer | null;
  @Shows(nobody) substituteId!: string | null;
}

export class Attendee extends Invitee {
  @Shows(nobody, 'The player whose place she takes.') substituteFor!: string | null;
  @MayShow(flag, 'For organisers only.') paid?: boolean;
}

const invitees = listOf(model(Invitee));

export class Turnout {
  @Shows(withExample(count, 11), 'How many are coming.') count!: number;
  @Shows(withExample(nullable(count), 3), 'Null in Tablero.') tables!: number | null;
  @Shows(withExample(nullable(count), 1), 'The seats left empty. Null in Tablero.')
  ghosts!: number | null;

  @Shows(
    listOf(model(Attendee)),
    'Those who said yes and the substitutes of those who said no. From the start, those in the night.',
  )
  coming!: Attendee[];

  @Shows(invitees) maybe!: Invitee[];
  @Shows(invitees) declined!: Invitee[];
  @Shows(invitees, 'Active members only: substitutes are not expected to answer.')
  unanswered!: Invitee[];
}
