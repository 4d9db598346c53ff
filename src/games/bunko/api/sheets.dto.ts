import { type SheetChange, sheetChanges } from '../../../nights/sheet-changes.dto.js';
import { Field, MayShow, OptionalField, Shows, model } from '../../../platform/http/models.js';
import { nextCursor } from '../../../platform/http/paging.js';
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
import { type Warning, warnings } from '../../../platform/http/warnings.dto.js';
import { Retryable } from '../../../platform/idempotency/retries.js';
import { markCounts } from '../../figures.dto.js';
import { MAX_PEOPLE } from '../../shared-rules.js';
import type { MarkCounts } from '../rules/table.js';
import { roundNumber } from './rounds.dto.js';
import { givenMarks } from './tables.dto.js';

export const cardMarks = whole(0, 1000);
export const cardPoints = whole(0, 100_000);

export class CardTotals {
  @OptionalField(cardMarks, 'A card with `points` may leave out both `wins` and `losses`.')
  wins?: number;
  @OptionalField(cardMarks) losses?: number;
  @OptionalField(cardMarks, 'Required, unless `wins` and `losses` are left out.') bunkos?: number;
  @OptionalField(nullable(cardMarks)) bunkettes?: number | null;
  @OptionalField(nullable(cardPoints)) points?: number | null;
  @OptionalField(nullable(cardMarks)) wipeouts?: number | null;
  @OptionalField(nullable(cardPoints), 'What she scored herself.') ownPoints?: number | null;
  @OptionalField(givenMarks) marks?: MarkCounts;
}

export class PaperCard extends CardTotals {
  @OptionalField(uuid, 'Chosen by the client, so that the request can be sent again safely.')
  id?: string;
}

class PlayerCard extends CardTotals {
  @Field(uuid) playerId!: string;
}

export class PaperCards extends Retryable {
  @Field(listOf(model(PlayerCard), { min: 1, max: MAX_PEOPLE }), 'At most one for each player.')
  cards!: PlayerCard[];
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
  @Shows(nullable(count), 'Null if her card does not say.') wipeouts!: number | null;
  @Shows(nullable(count), 'What she scored herself; null if some is not known.') ownPoints!:
    number | null;
  @Shows(markCounts) marks!: MarkCounts;
  @Shows(flag, 'Her card has points, and no wins or losses.') pointsOnly!: boolean;
  @Shows(flag, 'A paper card stands in for her rounds.') fromCard!: boolean;
  @MayShow(flag, 'She entered that card herself, and may change it until the finish.')
  ownCard?: boolean;
  @Shows(listOf(model(SheetRound)), 'Her settled rounds. Empty while a card stands in.')
  rounds!: SheetRound[];
}

export class ChangedSheet extends Sheet {
  @Shows(sheetChanges) changes!: SheetChange[];
}

export class CardAnswer extends ChangedSheet {
  @Shows(warnings) warnings!: Warning[];
}

export class CardsAnswer {
  @Shows(listOf(model(Sheet)), 'In the order of the cards.') items!: Sheet[];
  @Shows(nextCursor, 'Always null: the list is whole.') nextCursor!: null;
  @Shows(sheetChanges) changes!: SheetChange[];
  @Shows(warnings) warnings!: Warning[];
}
