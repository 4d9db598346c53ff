import { type Cell, type GridRow, lettersOf, textOf } from '../../../platform/files/cells.js';
import { type DateOrder, type WrittenDate, settleDates } from '../../../platform/files/dates.js';
import { Unreadable, quoted } from '../../../platform/files/faults.js';
import type { ImportReport } from '../../../platform/files/import-report.js';
import { MAX_ROWS, figure, tooLarge } from '../../../platform/files/limits.js';
import type { Table } from '../../../platform/files/table.js';
import { asCount, asFlag, asText } from '../../../platform/files/values.js';
import { uuid } from '../../../platform/http/shapes.js';
import { eachInSlices } from '../../../platform/time/slices.js';
import { NAME_FIELDS, nameFieldOf, readName } from '../../../players/spreadsheets/name-columns.js';
import { markKeyOf } from '../../figures.js';
import { cardMarks, cardPoints } from '../api/sheets.dto.js';
import type { Card } from '../rules/night.js';
import type { ResultDates } from './result-dates.js';
import { type ResultField, totalsIn } from './results-layout.js';

type ResultTable = Table<ResultField>;

/** One player's night. It has her name, her id, or both. */
export interface ResultRow {
  readonly table: ResultTable;
  readonly row: GridRow;
  readonly date: string;
  /** Where a fault of the whole night is reported. */
  readonly written: WrittenDate;
  readonly name: string | null;
  readonly playerId: string | null;
  readonly card: Card;
  /** These two are in a file that Headtable exported. The id tells two nights of one day apart. */
  readonly nightId: string;
  readonly counted: boolean | null;
}

type Who = Pick<ResultRow, 'name' | 'playerId'>;

const asMarks = asCount(cardMarks);
const asPoints = asCount(cardPoints);
const asCounted = asFlag([], []);
const ABSENT = /^(?:absent|abs|away|out|sick|dnp|did not play|n\/a|no show)$/i;
/** Where everyone has a cell for every night, these also fill the nights that she missed. */
const NOTHING = /^(?:[-–—0xa]|0\.0+)$/i;

function asPlayerId(cell: Cell): string | Unreadable {
  const id = asText(uuid)(cell);
  if (!(id instanceof Unreadable)) return id;
  return new Unreadable(
    `${quoted(cell)} is not one of Headtable's ids. If the column has the club's own numbers, rename it.`,
  );
}

/** The results that can be read. The faults of the others are left in the report. */
export async function readResultRows(
  report: ImportReport<ResultField>,
  dates: ResultDates,
  order?: DateOrder,
): Promise<ResultRow[]> {
  for (const table of report.tables.filter((each) => dates.isSummary(each))) report.drop(table);
  const results: Omit<ResultRow, 'date'>[] = [];
  const allWritten = new Set<WrittenDate>();
  // A row that has several nights is read, and its faults reported, once.
  const people = new Map<GridRow, Who | undefined>();

  for (const table of report.tables) {
    if (lacksBunkos(table)) continue;
    await eachInSlices(table.rows, (row) => {
      if (table.skipIfUnseen(row, [...NAME_FIELDS, 'playerId'])) {
        // The rows below it may have their date from it.
        dates.notice(table, { ...row, struck: [] });
        return;
      }
      if (!hasPlayed(table, row)) {
        const detail = dates.notice(table, row)
          ? 'It has a date and no figures.'
          : 'It has no figures.';
        if (!people.has(row)) report.record(row, { outcome: 'skipped', detail });
        return;
      }
      const written = dates.of(table, row);
      if (written) allWritten.add(written);
      if (!people.has(row)) people.set(row, readWho(table, row));
      const [who, card] = [people.get(row), readCard(table, row)];
      const nightId = textOf(table.cell(row, 'nightId'));
      const counted = table.read(row, 'counted', asCounted) ?? null;
      if (written && who && card)
        results.push({ table, row, written, ...who, card, nightId, counted });
      if (results.length > MAX_ROWS)
        throw tooLarge(
          `A file may have at most ${figure(MAX_ROWS)} results`,
          'Send it in several files',
        );
    });
  }
  const days = settleDates([...allWritten], order);
  const dated: ResultRow[] = [];
  await eachInSlices(results, (result) => {
    const date = days.get(result.written);
    if (date !== undefined) dated.push({ ...result, date });
  });
  return dated;
}

/** An empty cell means no Bunkos, so a night's missing or misspelt column would pass for none. */
function lacksBunkos(table: ResultTable): boolean {
  const keepsWins = table.has('wins') || table.has('losses') || !table.has('points');
  if (table.has('bunkos') || !keepsWins || !table.rows.some((row) => hasPlayed(table, row)))
    return false;
  const { headings, unread } = table.block;
  const columns = totalsIn(table.set).flatMap((field) => table.set.columns.get(field) ?? []);
  const [first, last] = [Math.min(...columns), Math.max(...columns)];
  const suspect = [last + 1, first - 1]
    .map((beside) =>
      unread.find(({ column }) => (column > first && column < last) || column === beside),
    )
    .find(Boolean);
  const [label] = table.set.labels;
  const night = label ? `The night of ${quoted(label.cell)}` : 'This night';
  const advice = suspect
    ? `${quoted(headings.cells[suspect.column] ?? null)} is not a heading that is known. Correct it, or add ?column=${lettersOf(suspect.column)}:bunkos.`
    : 'Add one, and leave it empty if there were none.';
  const place = { row: headings.number, column: suspect?.column ?? first };
  table.faultAt(place, `${night} has no column for Bunkos. ${advice}`);
  return true;
}

/** A row with no figures at all is someone who stayed at home, or a line of text. */
function hasPlayed(table: ResultTable, row: GridRow): boolean {
  return totalsIn(table.set).some((field) => {
    const text = textOf(table.cell(row, field));
    return text !== '' && !ABSENT.test(text) && !(table.set.isGroup && NOTHING.test(text));
  });
}

function readWho(table: ResultTable, row: GridRow): Who | undefined {
  const name = readName(table, row);
  const playerId = table.read(row, 'playerId', asPlayerId);
  if (name === undefined || playerId === undefined) return undefined;
  if (name !== null || playerId !== null) return { name, playerId };
  table.fault(row, nameFieldOf(table), 'The name is missing.');
  return undefined;
}

function readCard(table: ResultTable, row: GridRow): Card | undefined {
  const pointsOnly =
    table.cell(row, 'points') !== null &&
    table.cell(row, 'wins') === null &&
    table.cell(row, 'losses') === null;
  const [wins, losses] = (['wins', 'losses'] as const).map((field) => {
    if (pointsOnly) return 0;
    const count = table.read(row, field, asMarks);
    if (count === null)
      table.fault(
        row,
        field,
        `The number ${table.has(field) ? '' : `of ${field} `}is missing. Write 0 for none.`,
      );
    return count ?? undefined;
  });
  // Most people roll no Bunko in a night, and their cell is left empty.
  const bunkos = table.read(row, 'bunkos', asMarks) ?? 0;
  const bunkettes = table.read(row, 'bunkettes', asMarks) ?? null;
  const points = table.read(row, 'points', asPoints) ?? null;
  const wipeouts = table.read(row, 'wipeouts', asMarks) ?? undefined;
  const ownPoints = table.read(row, 'ownPoints', asPoints) ?? undefined;
  const marks = totalsIn(table.set).flatMap((field) => {
    const key = markKeyOf(field);
    const count = key === undefined ? null : table.read(row, field, asMarks);
    return key !== undefined && count ? [[key, count] as const] : [];
  });
  if (wins === undefined || losses === undefined) return undefined;
  return {
    ...{ wins, losses, bunkos, bunkettes, points, wipeouts, ownPoints },
    ...(marks.length > 0 && { marks: Object.fromEntries(marks) }),
    ...(pointsOnly && { pointsOnly }),
  };
}
