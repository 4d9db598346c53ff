import { type SheetChange, sheetChanges } from '../../../nights/sheet-changes.dto.js';
import { MayShow, OptionalField, Shows, model } from '../../../platform/http/models.js';
import {
  count,
  flag,
  listOf,
  nullable,
  oneOf,
  whole,
  withExample,
} from '../../../platform/http/shapes.js';
import { Retryable } from '../../../platform/idempotency/retries.js';
import { SIDES, type Side } from '../../shared-rules.js';
import { LATE_STATUSES } from '../rules/night.js';
import { MAX_ROLLS_AT_A_TABLE } from '../rules/rolls.js';
import type { Seats } from '../rules/seats.js';
import type { Marks } from '../rules/table.js';
import { MAX_BATCH, type RollEntry, type TurnEntry, rollNumber, rollOrTurn } from './rolls.dto.js';
import { roundNumber } from './rounds.dto.js';
import {
  type MarksByKey,
  ReportedTally,
  Tally,
  TeamPoints,
  marks,
  marksByKey,
  nextSeating,
  roundChanges,
  tableNumber,
  version,
} from './tables.dto.js';

export class HandedInTaps extends Retryable {
  @OptionalField(
    listOf(rollOrTurn, { max: MAX_BATCH }),
    "Rolls and turns, in order, under the phone's own numbers.",
  )
  rolls?: (RollEntry | TurnEntry)[];

  @OptionalField(
    listOf(rollNumber, { max: MAX_ROLLS_AT_A_TABLE }),
    "The numbers of the table's rolls that the phone took back.",
  )
  undone?: number[];

  @OptionalField(model(ReportedTally), 'A final tally that the phone could not send.')
  report?: ReportedTally;
}

class LateResult {
  @Shows(nullable(model(TeamPoints)), 'Null when only a winner was handed in.')
  points!: TeamPoints | null;
  @Shows(nullable(oneOf(SIDES)), 'Null if the points are level. They cannot be accepted then.')
  winner!: Side | null;
  @Shows(marks) bunkos!: Marks;
  @Shows(marks) bunkettes!: Marks;
  @Shows(marks) wipeouts!: Marks;
  @MayShow(marksByKey) marks?: MarksByKey;
}

export class LateTaps {
  @Shows(whole(1, 1_000_000), "Its place among the night's late taps.") number!: number;
  @Shows(roundNumber) round!: number;
  @Shows(tableNumber) table!: number;
  @Shows(oneOf(LATE_STATUSES)) status!: (typeof LATE_STATUSES)[number];
  @Shows(withExample(count, 12), 'How many rolls, turns, undos and reports it holds.')
  taps!: number;
  @Shows(model(LateResult), 'The tally that accepting them reports.') result!: LateResult;
  @Shows(nullable(model(Tally)), 'The table as it stands. Null if it is no longer in the round.')
  tally!: Tally | null;
}

export class Acceptance extends Retryable {
  @OptionalField(
    flag,
    "True gives their marks to those who had the seats at the table's last roll, if they are still at the table.",
  )
  keepMarks?: boolean;
}

export class AcceptedTaps extends LateTaps {
  @Shows(
    sheetChanges,
    'Marks that go to someone else because the chairs have changed. `from` is what `keepMarks` would give.',
  )
  movedMarks!: SheetChange[];
  @Shows(sheetChanges) changes!: SheetChange[];
  @Shows(roundChanges) roundChanges!: SheetChange[];
  @Shows(nextSeating) nextSeating!: Seats[] | null;
}

export class LateTapsAnswer {
  @Shows(nullable(model(LateTaps)), 'Null if the table had all of it already.')
  lateTaps!: LateTaps | null;
  @Shows(version) version!: number;
}
