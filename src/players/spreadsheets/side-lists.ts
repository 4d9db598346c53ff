import { lettersOf, textOf } from '../../platform/files/cells.js';
import { Unreadable, quoted } from '../../platform/files/faults.js';
import type { Table } from '../../platform/files/table.js';
import { asFlag } from '../../platform/files/values.js';
import { nameFieldOf } from './name-columns.js';
import type { RosterField } from './roster-layout.js';
import { statusOfList } from './statuses.js';

const asTick = asFlag([], []);

/**
 * A second list, such as the substitutes, may stand to the right of the first. It is not read,
 * and its emails and phones must not go to whoever shares their rows.
 */
export function checkSideList(table: Table<RosterField>): void {
  const { headings } = table.block;
  const fields = [...table.set.columns.values()];
  const [names = 0] = table.set.columns.get(nameFieldOf(table)) ?? [];
  const hasNames = (column: number): boolean =>
    table.rows.some(({ cells }) => {
      const text = textOf(cells[column]);
      return /\p{L}/u.test(text) && asTick(text) instanceof Unreadable;
    });
  const column = headings.cells.findIndex(
    (cell, at) =>
      at > names &&
      textOf(cell) !== '' &&
      (statusOfList(textOf(cell)) !== undefined || cell === headings.cells[names]) &&
      !fields.some((columns) => columns.includes(at)) &&
      hasNames(at),
  );
  if (column < 0) return;

  const heading = quoted(headings.cells[column] ?? null);
  const [theirs] = fields
    .filter((columns) => columns.some((at) => at < column))
    .flatMap((columns) => columns.filter((at) => at > column));
  if (theirs === undefined) return;
  table.faultAt(
    { row: headings.number, column: theirs },
    `This column may belong to ${heading} in column ${lettersOf(column)}. If it is a second list of people, move it below the first or to its own sheet. To leave it out, add ?column=${lettersOf(theirs)}:ignore.`,
  );
}
