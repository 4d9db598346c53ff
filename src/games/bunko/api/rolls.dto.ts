import { isObject } from 'class-validator';
import {
  Field,
  MayShow,
  OneForm,
  OptionalField,
  Shows,
  model,
} from '../../../platform/http/models.js';
import { addProblemFields } from '../../../platform/http/problem.dto.js';
import {
  type Shape,
  constant,
  count,
  described,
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
import type { MarkCounts } from '../rules/table.js';
import { THROWER, TableAnswer, givenMarks, seat } from './tables.dto.js';

export const MAX_BATCH = 1000;

export const dice = withExample(tupleOf(whole(1, 6), 3), [1, 1, 4]);
export const outcome = withExample(oneOf(OUTCOMES), 'two');
export const rollNumber = whole(1, 1_000_000);

export const ROLL_FORMS = [
  objectOf({ dice }).schema,
  objectOf({ outcome }).schema,
  objectOf({ random: constant(true) }).schema,
];

const confirmsBell = described(
  flag,
  'This pad will confirm the closing bell. From the bell until then, the table is `silent`.',
);

@OneForm(ROLL_FORMS)
export class RollEntry extends Retryable {
  @Field(rollNumber, "The table's `nextRoll`, from 1 in each round.") number!: number;
  @OptionalField(dice, 'Give exactly one of `dice`, `outcome` and `random`.') dice?: Dice;
  @OptionalField(outcome, 'For entering a roll with one tap.') outcome?: Outcome;

  @OptionalField(flag, 'True asks the server to throw.') random?: boolean;

  @OptionalField(givenMarks, "The club's own marks, by key, beside those that its `dice` earn.")
  marks?: MarkCounts;

  @OptionalField(seat, "Checked against the turn. A table's first roll may name any seat.")
  seat?: Seat;

  @OptionalField(
    flag,
    'It was thrown before the closing bell. Set it until the scorekeeper has heard the bell.',
  )
  beforeBell?: boolean;

  @OptionalField(confirmsBell) confirmsBell?: boolean;
}

const turnPoints = withExample(whole(0, 10_000), 3);
const turnMarks = whole(0, 1000);

export class TurnEntry extends Retryable {
  @Field(rollNumber, "The table's `nextRoll`: turns and rolls share their numbers.")
  number!: number;

  @Field(seat, 'Who threw. The seats between the one that held the dice and hers scored nothing.')
  seat!: Seat;

  @Field(turnPoints, "The whole turn's, with those of its Bunkos and Bunkettes.") points!: number;
  @OptionalField(turnMarks) bunkos?: number;
  @OptionalField(turnMarks) bunkettes?: number;
  @OptionalField(flag, "It ended by wiping out the team's points.") wipeout?: boolean;
  @OptionalField(givenMarks) marks?: MarkCounts;
  @OptionalField(
    flag,
    'It began before the closing bell. Set it until the scorekeeper has heard the bell.',
  )
  beforeBell?: boolean;
  @OptionalField(confirmsBell) confirmsBell?: boolean;
}

const [rollEntry, turnEntry] = [model(RollEntry), model(TurnEntry)];
const shapeOf = (entry: unknown): Shape =>
  isObject(entry) && 'points' in entry ? turnEntry : rollEntry;

/** A turn is told from a roll by its points, so that a fault is named in the terms of the one that was meant. */
export const rollOrTurn: Shape<RollEntry | TurnEntry> = {
  schema: { anyOf: [rollEntry.schema, turnEntry.schema] },
  example: rollEntry.example,
  read: (entry) => shapeOf(entry).read(entry),
  faults: (entry) => shapeOf(entry).faults(entry),
};

export class RollBatch extends Retryable {
  @Field(
    listOf(rollOrTurn, { min: 1, max: MAX_BATCH }),
    'Rolls and turns, in order. It may begin with repeats.',
  )
  rolls!: (RollEntry | TurnEntry)[];
}

export class Roll {
  @Shows(rollNumber) number!: number;
  @Shows(seat) seat!: Seat;
  @Shows(uuid, THROWER) playerId!: string;
  @Shows(nullable(dice), 'Null unless the dice themselves were entered.') dice!: Dice | null;
  @Shows(withExample(oneOf([...OUTCOMES, 'turn']), 'two'), 'It is `turn` for a whole turn.')
  outcome!: Outcome | 'turn';
  @Shows(withExample(count, 2)) points!: number;
  @MayShow(count, 'Only a turn has this.') bunkos?: number;
  @MayShow(count, 'Only a turn has this.') bunkettes?: number;
  @MayShow(flag, 'Only a turn has this.') wipeout?: boolean;
  @MayShow(givenMarks, "The club's own marks that it earned, if any.") marks?: MarkCounts;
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

export class TurnAnswer extends TableAnswer {
  @Shows(model(Roll)) turn!: Roll;
}

export class BatchAnswer extends TableAnswer {
  @Shows(listOf(model(Roll))) rolls!: Roll[];
}

/** What one entry of a list can be refused for, as against the whole list. */
export const ENTRY_REFUSALS = [
  'roll-out-of-sequence',
  'table-done',
  'out-of-turn',
  'impossible-outcome',
  'too-many-rolls',
  'id-taken',
] as const;

addProblemFields(ENTRY_REFUSALS, {
  refusedEntry: described(
    objectOf({ index: count, number: rollNumber }),
    'In a list of rolls and turns: the one at fault. `index` counts from 0.',
  ),
});
