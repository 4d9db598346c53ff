import { Field, OneForm, OptionalField, Shows, model } from '../../../platform/http/models.js';
import {
  constant,
  count,
  flag,
  listOf,
  nullable,
  objectOf,
  oneOf,
  tupleOf,
  uuid,
  whole,
  withExample,
} from '../../../platform/http/shapes.js';
import { Retryable } from '../../../platform/idempotency/retries.js';
import { type Dice, OUTCOMES, type Outcome } from '../rules/dice.js';
import type { Seat } from '../rules/seats.js';
import { THROWER, TableAnswer, seat } from './tables.dto.js';

const MAX_BATCH = 1000;

export const dice = withExample(tupleOf(whole(1, 6), 3), [1, 1, 4]);
export const outcome = withExample(oneOf(OUTCOMES), 'two');
export const rollNumber = whole(1, 1_000_000);

export const ROLL_FORMS = [
  objectOf({ dice }).schema,
  objectOf({ outcome }).schema,
  objectOf({ random: constant(true) }).schema,
];

@OneForm(ROLL_FORMS)
export class RollEntry extends Retryable {
  @Field(rollNumber, "The table's `nextRoll`, from 1 in each round.") number!: number;
  @OptionalField(dice, 'Give exactly one of `dice`, `outcome` and `random`.') dice?: Dice;
  @OptionalField(outcome, 'For entering a roll with one tap.') outcome?: Outcome;

  @OptionalField(flag, 'True asks the server to throw.') random?: boolean;

  @OptionalField(seat, "Checked against the turn. A table's first roll may name any seat.")
  seat?: Seat;

  @OptionalField(
    flag,
    'It was thrown before the closing bell. Set it until the scorekeeper has heard the bell.',
  )
  beforeBell?: boolean;
}

export class RollBatch extends Retryable {
  @Field(
    listOf(model(RollEntry), { min: 1, max: MAX_BATCH }),
    'In order. It may begin with repeats.',
  )
  rolls!: RollEntry[];
}

export class Roll {
  @Shows(rollNumber) number!: number;
  @Shows(seat) seat!: Seat;
  @Shows(uuid, THROWER) playerId!: string;
  @Shows(nullable(dice), 'Null if only the outcome was entered.') dice!: Dice | null;
  @Shows(outcome) outcome!: Outcome;
  @Shows(withExample(count, 2)) points!: number;
  @Shows(withExample(flag, true), 'It counts as a roll before the closing bell.')
  beforeBell!: boolean;
  @Shows(flag, 'It was undone.') voided!: boolean;
}

class OutcomeScoring {
  @Shows(outcome) outcome!: Outcome;
  @Shows(withExample(count, 2)) points!: number;
  @Shows(withExample(flag, true), 'If not, the dice pass to the next seat.') keepsDice!: boolean;
  @Shows(flag, "The team's points go to 0.") wipesOut!: boolean;
  @Shows(listOf(dice), 'The throws that give it, each in ascending order.') throws!: Dice[];
}

export class Scoring {
  @Shows(listOf(model(OutcomeScoring)), 'Only those that can happen in this round.')
  outcomes!: OutcomeScoring[];
}

export class RollAnswer extends TableAnswer {
  @Shows(model(Roll)) roll!: Roll;
}

export class BatchAnswer extends TableAnswer {
  @Shows(listOf(model(Roll))) rolls!: Roll[];
}
