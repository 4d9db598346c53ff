import { Field, OptionalField, Shows, model } from '../../../platform/http/models.js';
import {
  count,
  displayName,
  flag,
  listOf,
  nullable,
  uuid,
  whole,
  withExample,
} from '../../../platform/http/shapes.js';
import { Retryable } from '../../../platform/idempotency/retries.js';
import { roundNumber } from './rounds.dto.js';

export const cardMarks = whole(0, 1000);
export const cardPoints = whole(0, 100_000);

export class PaperCard extends Retryable {
  @Field(cardMarks) wins!: number;
  @Field(cardMarks) losses!: number;
  @Field(cardMarks) bunkos!: number;
  @OptionalField(nullable(cardMarks)) bunkettes?: number | null;
  @OptionalField(nullable(cardPoints)) points?: number | null;
}

const points = withExample(nullable(count), 21);

class SheetRound {
  @Shows(roundNumber) round!: number;
  @Shows(withExample(flag, true)) won!: boolean;
  @Shows(points, "Her team's. Null when only a winner was reported.") points!: number | null;
  @Shows(count) bunkos!: number;
  @Shows(count) bunkettes!: number;
}

export class Sheet {
  @Shows(uuid) playerId!: string;
  @Shows(nullable(displayName)) name!: string | null;
  @Shows(withExample(count, 1)) wins!: number;
  @Shows(count) losses!: number;
  @Shows(count) bunkos!: number;
  @Shows(nullable(count), 'Null if her card does not say.') bunkettes!: number | null;
  @Shows(points, 'The sum of what is known; null if nothing is.') points!: number | null;
  @Shows(flag, 'A paper card stands in for her rounds.') fromCard!: boolean;
  @Shows(listOf(model(SheetRound)), 'Her settled rounds. Empty while a card stands in.')
  rounds!: SheetRound[];
}
