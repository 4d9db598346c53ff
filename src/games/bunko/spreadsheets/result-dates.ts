import { type Cell, type GridRow, isBlank, textOf } from '../../../platform/files/cells.js';
import type { Label } from '../../../platform/files/columns.js';
import {
  type Calendar,
  type Readings,
  type WrittenDate,
  daysInMonthOf,
  readingsInLabel,
  readingsOf,
} from '../../../platform/files/dates.js';
import { Unreadable, quoted } from '../../../platform/files/faults.js';
import { widthOf } from '../../../platform/files/headings.js';
import type { Table } from '../../../platform/files/table.js';
import { invalid } from '../../../platform/http/problem.js';
import { date as dateShape } from '../../../platform/time/times.js';
import { type ResultField, SUMMARY } from './results-layout.js';

type ResultTable = Table<ResultField>;

export interface SeasonDays extends Calendar {
  /** The days on which the season has a night. */
  readonly nights: readonly string[];
}

const DITTO = /^(?:["”“〃]|''|ditto|same)$/i;
const NOT_OF_PLAY = /updated|revised|printed|as of|through|next/i;

/**
 * Finds the date of each row of results: in its own cell, on a row above it, over its group of
 * columns, or in its sheet's name. Rows must be given in order, table by table.
 */
export class ResultDates {
  /** By label in lower case, the days that the caller gave. One with no label is under ''. */
  private readonly given = new Map<string, string>();
  private readonly known = new Map<string | number, Readings | Unreadable>();
  private table?: ResultTable;
  /** Null after a date that was reported as a fault, so that its rows are not reported too. */
  private current: WrittenDate | null | undefined;
  private isRepeated = false;

  constructor(
    private readonly season: SeasonDays,
    given: string | string[] = [],
  ) {
    for (const choice of [given].flat()) {
      const day = choice.slice(choice.lastIndexOf(':') + 1);
      if (dateShape.faults(day).length > 0)
        throw invalid(
          '/date',
          'Must be a date like 2027-01-12, or a label and a date like Jan:2027-01-12.',
        );
      this.given.set(
        choice
          .slice(0, -day.length - 1)
          .trim()
          .toLowerCase(),
        day,
      );
    }
  }

  /** A group of columns that adds up the others is no night. */
  isSummary({ set: { isGroup, labels } }: ResultTable): boolean {
    const [nearest] = labels;
    if (!isGroup || !nearest || !SUMMARY.test(textOf(nearest.cell))) return false;
    return this.inLabel(nearest.cell) === undefined;
  }

  /** A row without figures may still begin a night. Gives whether it does. */
  notice(table: ResultTable, row: GridRow): boolean {
    this.enter(table);
    const own = table.cell(row, 'date');
    if (own === null && (table.set.isGroup || widthOf(row) > 2)) return false;
    const column =
      own === null ? row.cells.findIndex((cell) => !isBlank(cell)) : row.cells.indexOf(own);
    const cell = row.cells[column] ?? null;
    // April and June are players too, so in the column of names a date needs a digit.
    const isName = [table.cell(row, 'name'), table.cell(row, 'firstName')].includes(cell);
    const date =
      isName && !/\d/.test(textOf(cell))
        ? undefined
        : this.at(table, { row: row.number, column, cell });
    if (date) [this.current, this.isRepeated] = [date, false];
    else if (own !== null && !DITTO.test(textOf(own))) this.current = undefined;
    return date !== undefined;
  }

  /** Undefined if it has a fault. */
  of(table: ResultTable, row: GridRow): WrittenDate | undefined {
    this.enter(table);
    const cell = table.cell(row, 'date');
    if (cell !== null && !DITTO.test(textOf(cell))) {
      const readings = table.read(row, 'date', (each) => this.inCell(each));
      this.isRepeated = readings === this.current?.readings;
      const fault = (cause: string): void => {
        table.fault(row, 'date', cause);
      };
      this.current = readings ? { cell, readings, place: table.nameOf(row), fault } : null;
    } else if (this.current === undefined) this.current = this.ofTable(table, row);
    else if (this.isRepeated && this.current && cell === null)
      table.warn(
        row,
        'date-from-above',
        `It has no date, and was given that of ${this.current.place}.`,
      );
    return this.current ?? undefined;
  }

  private enter(table: ResultTable): void {
    if (table !== this.table)
      [this.table, this.current, this.isRepeated] = [table, undefined, false];
  }

  private ofTable(table: ResultTable, row: GridRow): WrittenDate | null {
    const { isGroup, labels, columns } = table.set;
    const corner = {
      row: Math.max(table.block.headings.number, 1),
      column: columns.get('wins')?.[0] ?? 0,
    };
    const sheet = { ...corner, cell: isGroup ? null : table.sheet.sheet };
    const isSaid = ({ cell }: Label): boolean =>
      cell !== null && this.given.has(textOf(cell).toLowerCase());
    const said = [...labels, ...(isGroup ? [] : [sheet, { ...corner, cell: '' }])].find(isSaid);
    const titled = labels.map((label) => this.at(table, label)).find(Boolean);
    const named = table.sheet.blocks.length > 1 ? undefined : this.at(table, sheet);
    if (said) return this.at(table, said) ?? null;

    const isOneDay = (one: Readings, other: Readings): boolean =>
      [one.mdy, one.dmy].some((day) => day !== null && [other.mdy, other.dmy].includes(day));
    const label = isGroup ? labels[0] : sheet;
    const option = `?date=${label?.cell ? `${textOf(label.cell)}:` : ''}2027-01-12`;
    if (titled && named && !isOneDay(titled.readings, named.readings))
      titled.fault(
        `${quoted(titled.cell)} is not the date in the sheet's name. Correct one, or add ${option}.`,
      );
    else if (titled ?? named) return titled ?? named ?? null;
    else if (table.has('date'))
      table.fault(row, 'date', "The date is missing. Give it at least on a night's first row.");
    else if (isGroup)
      table.faultAt(
        label ?? corner,
        `These columns have no day of the season above them. Write their date there${label ? `, or add ${option}` : ''}.`,
      );
    else
      table.faultAt(
        corner,
        `The headings have no column for Date. Add one, put the date above them, or add ${option}.`,
      );
    return null;
  }

  private at(table: ResultTable, label: Label): WrittenDate | undefined {
    const readings = this.inLabel(label.cell);
    const fault = (cause: string): void => {
      table.faultAt(label, cause);
    };
    return (
      readings && {
        cell: label.cell,
        readings,
        place: table.nameOf({ number: label.row, cells: [] }),
        fault,
      }
    );
  }

  private inLabel(cell: Cell): Readings | undefined {
    if (cell === null) return undefined;
    const said = this.onDay(this.given.get(textOf(cell).toLowerCase()));
    if (said || NOT_OF_PLAY.test(textOf(cell))) return said;
    return readingsInLabel(cell, this.season) ?? this.inMonth(cell);
  }

  /** A night's date may stand on the row of each of its players, so each spelling is read once. */
  private inCell(cell: Cell): Readings | Unreadable {
    const key = cell instanceof Date ? cell.getTime() : textOf(cell);
    const known = this.known.get(key);
    if (known) return known;
    const read =
      this.onDay(this.given.get(textOf(cell).toLowerCase())) ?? readingsOf(cell, this.season);
    const isMonth = read instanceof Unreadable && /^[a-z.]+(?: \d{4}|-\d\d)?$/i.test(textOf(cell));
    const readings = (isMonth ? this.inMonth(cell) : undefined) ?? read;
    this.known.set(key, readings);
    return readings;
  }

  /** A month alone is enough if the season has just one night in it. */
  private inMonth(cell: Cell): Readings | undefined {
    const [only, another] = daysInMonthOf(cell, this.season.nights);
    return another ? undefined : this.onDay(only);
  }

  private onDay(day: string | undefined): Readings | undefined {
    return day === undefined ? undefined : { mdy: day, dmy: day };
  }
}
