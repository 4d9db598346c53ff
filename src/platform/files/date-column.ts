import { type Cell, type GridRow, textOf } from './cells.js';
import {
  type Calendar,
  type DateOrder,
  type Readings,
  orderSettledBy,
  readingsOf,
} from './dates.js';
import { type Unreadable, quoted } from './faults.js';
import type { ImportedRows } from './table.js';

const FIRST = { mdy: 'month', dmy: 'day' };

/**
 * The day of each row. Whether day or month comes first is one answer for the whole file:
 * the order that was asked for, or else that of the first date that allows only one.
 */
export function readDateColumn<Field extends string>(
  table: ImportedRows<Field | 'date'>,
  rows: readonly GridRow[],
  calendar: Calendar,
  asked?: DateOrder,
): Map<GridRow, string> {
  const read = readOnceEach(calendar);
  const dated = rows.flatMap((row) => {
    const readings = table.read(row, 'date', read);
    if (readings === null) table.fault(row, 'date', 'The date is missing. Give it on every row.');
    return readings ? { row, readings } : [];
  });
  const witness = dated.find(({ readings }) => orderSettledBy(readings));
  const order = asked ?? (witness && orderSettledBy(witness.readings));
  const shown = (row: GridRow): string => quoted(table.cell(row, 'date'));

  const open = order ? undefined : dated.find(({ readings }) => readings.mdy !== readings.dmy);
  if (open) {
    table.fault(
      open.row,
      'date',
      `${shown(open.row)} could be ${open.readings.mdy ?? ''} or ${open.readings.dmy ?? ''}, and no date in the file settles whether day or month comes first. Add ?dateOrder=mdy or ?dateOrder=dmy.`,
    );
    return new Map();
  }

  const days = new Map<GridRow, string>();
  const chosen = order ?? 'mdy';
  const reason = asked ? `dateOrder=${asked} says` : `row ${witness?.row.number ?? 0} has it`;
  for (const { row, readings } of dated) {
    const day = readings[chosen];
    if (day !== null) days.set(row, day);
    else
      table.fault(
        row,
        'date',
        `${shown(row)} cannot have the ${FIRST[chosen]} first, as ${reason}.`,
      );
  }
  return days;
}

/** A night's date stands on the row of each of its players. */
function readOnceEach(calendar: Calendar): (cell: Cell) => Readings | Unreadable {
  const known = new Map<string | number, Readings | Unreadable>();
  return (cell) => {
    const key = cell instanceof Date ? cell.getTime() : textOf(cell);
    const readings = known.get(key) ?? readingsOf(cell, calendar);
    known.set(key, readings);
    return readings;
  };
}
