import { type SheetChange, sheetChanges } from '../../../nights/sheet-changes.dto.js';
import { Field, MayShow, OptionalField, Shows, model } from '../../../platform/http/models.js';
import { PageQuery } from '../../../platform/http/paging.js';
import { addProblemFields } from '../../../platform/http/problem.dto.js';
import {
  type Shape,
  count,
  described,
  flag,
  inQuery,
  listOf,
  mapOf,
  nullable,
  oneOf,
  tupleOf,
  uuid,
  whole,
  withExample,
} from '../../../platform/http/shapes.js';
import { type Warning, warnings } from '../../../platform/http/warnings.dto.js';
import { Retryable } from '../../../platform/idempotency/retries.js';
import { markKey } from '../../figures.dto.js';
import { MAX_MARKS } from '../../figures.js';
import { SIDES, type Side } from '../../shared-rules.js';
import { ROUND_STATUSES, type RoundStatus } from '../rules/night.js';
import type { Seat, Seats } from '../rules/seats.js';
import { type Marks, TABLE_STATUSES, type TableStatus } from '../rules/table.js';

export const FOUR_EXAMPLE = [
  uuid.example,
  '7c9e6679-7425-40de-944b-e07fc1f90ae7',
  'b1946ac9-2f3a-4c11-8e2d-5a6b7c8d9e0f',
  null,
] as const;

export const seat = whole<Seat>(1, 4);
export const tableNumber = whole(1, 500);
export const seats = withExample(tupleOf(nullable(uuid), 4), FOUR_EXAMPLE);
export const SEATS_IN_ORDER = 'Seats 1 to 4, clockwise; null is a ghost. Team a is seats 1 and 3.';
export const version = withExample(count, 7);
export const roundStatus = withExample(oneOf(ROUND_STATUSES), 'playing');
export const THROWER = "Who throws: for a ghost's seat, her partner.";

export const marks = mapOf(uuid, whole(0, 1000), 4);

export const givenMarks = described(
  withExample(mapOf(markKey, whole(0, 1000), MAX_MARKS), {}),
  "The club's own marks, by key.",
);

export type MarksByKey = Readonly<Record<string, Marks>>;
export const marksByKey = described(
  withExample(mapOf(markKey, marks, MAX_MARKS), {}),
  "The club's own marks: by key, and then by player id.",
);

const marksByPlayer = mapOf(uuid, givenMarks, 4);

/** A tally's marks may also come by player and then by key, as on her card. No key is as long as an id. */
const reportedMarks: Shape<MarksByKey> = {
  ...marksByKey,
  requestSchema: { anyOf: [marksByKey.schema, marksByPlayer.schema] },
  read: (value) => {
    const given = marksByPlayer.read(value);
    if (marksByPlayer.faults(given).length > 0) return marksByKey.read(value);
    const byKey: Record<string, Marks> = {};
    for (const [player, counts] of Object.entries(given as MarksByKey))
      for (const [key, count] of Object.entries(counts))
        byKey[key] = { ...byKey[key], [player]: count };
    return byKey;
  },
};

export class Points {
  @Field(withExample(whole(0, 10_000), 2)) a!: number;
  @Field(whole(0, 10_000)) b!: number;
}

export class TeamPoints {
  @Shows(withExample(count, 2)) a!: number;
  @Shows(count) b!: number;
}

export class ReportedTally extends Retryable {
  @OptionalField(model(Points), 'Give either this or `winner`.') points?: Points;
  @OptionalField(oneOf(SIDES)) winner?: Side;

  @OptionalField(
    marks,
    'By player id. Someone left out keeps what her rolls gave her; 0 clears it.',
  )
  bunkos?: Marks;

  @OptionalField(marks, 'As `bunkos`.') bunkettes?: Marks;
  @OptionalField(marks, 'As `bunkos`.') wipeouts?: Marks;
  @OptionalField(
    reportedMarks,
    "The club's own, each as `bunkos`: `{key: {player: count}}` or `{player: {key: count}}`.",
  )
  marks?: MarksByKey;
}

export class TallyReport {
  @Shows(nullable(model(TeamPoints)), 'Null when only a winner was reported.')
  points!: TeamPoints | null;
  @Shows(oneOf(SIDES)) winner!: Side;
  @Shows(marks, 'By player id. Someone left out has what her rolls gave her.') bunkos!: Marks;
  @Shows(marks) bunkettes!: Marks;
  @MayShow(marks, 'If any were reported.') wipeouts?: Marks;
  @MayShow(marksByKey, "The club's own, by key, if any were reported.") marks?: MarksByKey;
}

export const keepMarks = described(
  flag,
  'True leaves rolled Bunkos, Bunkettes and wipeouts with those who have them, if they stay at the table.',
);

export class Chairs extends Retryable {
  @Field(seats, `The same four. ${SEATS_IN_ORDER}`) seats!: Seats;
  @OptionalField(keepMarks) keepMarks?: boolean;
}

class Turn {
  @Shows(seat) seat!: Seat;
  @Shows(uuid, THROWER) playerId!: string;
}

class RolledMarks {
  @Shows(marks) bunkos!: Marks;
  @Shows(marks) bunkettes!: Marks;
  @Shows(marks) wipeouts!: Marks;
  @MayShow(marksByKey) marks?: MarksByKey;
}

export class Tally {
  @Shows(tableNumber) table!: number;
  @Shows(withExample(oneOf(TABLE_STATUSES), 'playing')) status!: TableStatus;
  @Shows(seats, SEATS_IN_ORDER) seats!: Seats;
  @Shows(nullable(model(TeamPoints)), 'Null when only a winner was reported.')
  points!: TeamPoints | null;
  @Shows(nullable(model(Turn)), 'Null unless the table can roll.') turn!: Turn | null;
  @Shows(withExample(nullable(oneOf(SIDES)), null)) winner!: Side | null;
  @Shows(withExample(count, 2), 'The number for the next roll. Numbers are never reused.')
  nextRoll!: number;
  @Shows(flag, 'A reported tally stands over the rolls.') reported!: boolean;
  @Shows(withExample(nullable(model(TallyReport)), null), 'That tally, as it was reported.')
  report!: TallyReport | null;
  @Shows(flag, 'Its pad has yet to confirm the closing bell, so this may not be its last score.')
  silent!: boolean;
  @MayShow(
    model(RolledMarks),
    'In a round or a table that is read: the marks that its rolls give, if any, whatever is reported.',
  )
  rolled?: RolledMarks;
}

class TallyLine extends Turn {
  @Shows(withExample(count, 2)) points!: number;
  @Shows(flag, "The turn ended by wiping out the team's points.") wipeout!: boolean;
}

export class TallySheet extends Tally {
  @Shows(listOf(model(TallyLine)), 'The lines of a paper tally: one for each turn.')
  turns!: TallyLine[];
  @Shows(nullable(count), 'The number of the last standing roll: the one to undo.') lastRoll!:
    number | null;
  @Shows(version) version!: number;
}

export class TableAnswer {
  @Shows(model(Tally)) tally!: Tally;
  @Shows(roundStatus) roundStatus!: RoundStatus;
  @Shows(version, "The night's version, with this write in it.") version!: number;
}

addProblemFields(['roll-out-of-sequence', 'table-done'], {
  tally: described(model(Tally), 'The table as it stands.'),
});

export const roundChanges = described(
  sheetChanges,
  "As `changes`, for this round's figures alone, even if the sheets do not count it yet.",
);
export const nextSeating = described(
  withExample(nullable(listOf(seats)), null),
  'If the next round was opened with seats that no longer follow from this one: those that do.',
);

export class CorrectedTable extends TableAnswer {
  @Shows(sheetChanges) changes!: SheetChange[];
  @Shows(roundChanges) roundChanges!: SheetChange[];
  @Shows(nextSeating) nextSeating!: Seats[] | null;
}

export type RoundCorrection = Omit<CorrectedTable, keyof TableAnswer>;

export class ReportAnswer extends CorrectedTable {
  @Shows(warnings) warnings!: Warning[];
}

const asOfVersion = withExample(inQuery(count), 7);
const AS_IT_STOOD = "As it stood at this version of the night. Names are today's.";

export class AsOfQuery {
  @OptionalField(asOfVersion, AS_IT_STOOD) asOfVersion?: number;
}

export class AsOfPageQuery extends PageQuery {
  @OptionalField(asOfVersion, AS_IT_STOOD) asOfVersion?: number;
}
