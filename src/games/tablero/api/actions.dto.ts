import { Field, MayShow, OptionalField, Shows, model } from '../../../platform/http/models.js';
import {
  constant,
  flag,
  oneOf,
  tupleOf,
  whole,
  withExample,
} from '../../../platform/http/shapes.js';
import { Retryable } from '../../../platform/idempotency/retries.js';
import { SIDES, type Side } from '../../shared-rules.js';
import { ACTION_TYPES, type ActionType } from '../rules/actions.js';
import { type Dice, LAST, type Move, SIZE } from '../rules/board.js';

export const side = oneOf(SIDES);
export const actionType = oneOf(ACTION_TYPES);
export const actionNumber = whole(1, 1_000_000);
export const twoDice = withExample(tupleOf(whole(1, 6), 2), [4, 2]);
export const onBoard = whole(0, LAST);
export const glasses = whole(0, SIZE);

class GlassStep {
  @Field(onBoard) column!: number;
  @Field(onBoard, 'The row that its glass goes to.') to!: number;
}

export const twoSteps = withExample(tupleOf(model(GlassStep), 2), [
  { column: 3, to: 4 },
  { column: 2, to: 4 },
]);

export class ActionEntry extends Retryable {
  @Field(actionNumber, "The match's `nextAction`.") number!: number;
  @Field(actionType, 'Decides which of the other fields it takes.') type!: ActionType;

  @OptionalField(twoDice, "For `roll`. In the roll for the start, a's die and then b's.")
  dice?: Dice;

  @OptionalField(constant(true), 'For `roll`, instead of `dice`: the server throws them.')
  random?: true;

  @OptionalField(side, 'Who starts (`choose-starter`), calls (`toast`) or gives up (`resign`).')
  side?: Side;

  @OptionalField(twoSteps, 'For `move`, in either order.') moves?: Move;
  @OptionalField(onBoard, 'For `toast`: the glass that the caller drinks.') column?: number;
  @OptionalField(glasses, "For `share`: the maker's glasses.") self?: number;
  @OptionalField(glasses, 'For `share`.') opponent?: number;
  @OptionalField(glasses, 'For `share`.') spectators?: number;
  @OptionalField(side, 'For `report`.') winner?: Side;
  @OptionalField(flag, 'For `report`; false by default.') skunk?: boolean;
}

/** An action has the fields that it was posted with, and a roll always has its dice. */
export class ActionContent {
  @Shows(actionType) type!: ActionType;
  @MayShow(twoDice) dice?: Dice;
  @MayShow(flag, 'The server threw the dice.') random?: boolean;
  @MayShow(side) side?: Side;
  @MayShow(twoSteps) moves?: Move;
  @MayShow(onBoard) column?: number;
  @MayShow(glasses) self?: number;
  @MayShow(glasses) opponent?: number;
  @MayShow(glasses) spectators?: number;
  @MayShow(side) winner?: Side;
  @MayShow(flag) skunk?: boolean;
}

export class MatchAction extends ActionContent {
  @Shows(actionNumber) number!: number;
  @Shows(flag) undone!: boolean;
}
