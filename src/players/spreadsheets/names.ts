import type { GridRow } from '../../platform/files/cells.js';
import { Unreadable } from '../../platform/files/faults.js';
import type { ImportedRows } from '../../platform/files/table.js';
import { asText } from '../../platform/files/values.js';
import { displayName } from '../../platform/http/shapes.js';

export const NAME_HEADINGS = {
  name: ['Name, Names, Full name, Player name, Member name', 'Player, Players', 'Member, Members'],
  firstName: ['First name, Given name, Forename', 'First'],
  lastName: ['Last name, Surname, Family name', 'Last'],
};

export type NameField = keyof typeof NAME_HEADINGS;
export const NAME_FIELDS = ['name', 'firstName', 'lastName'] as const;

/** What two spellings of one name have in common. Accents count; case and typography do not. */
export function nameKey(name: string): string {
  return name
    .replace(/[‘’ʼ´`]/g, "'")
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[“”]/g, '"')
    .replace(/\p{Pd}/gu, '-')
    .replace(/[\u00ad\u200b\u200e\u200f\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The column that a fault in a name is reported under. */
export function nameFieldOf<Field extends string>(
  table: ImportedRows<Field | NameField>,
): NameField | undefined {
  return NAME_FIELDS.find((field) => table.has(field));
}

const asName = asText(displayName);

/** From one column or two. Null if the row has none, and undefined if it has a fault. */
export function readName<Field extends string>(
  table: ImportedRows<Field | NameField>,
  row: GridRow,
): string | null | undefined {
  const [name, first, last] = NAME_FIELDS.map((field) => table.read(row, field, asName));
  if (name === undefined || first === undefined || last === undefined) return undefined;

  // Beside only a Surname or only a First name, a column called Name may hold the other half.
  const lacks = (part: string | null): boolean =>
    part !== null &&
    !` ${nameKey(name ?? '').replaceAll(',', ' ')} `.includes(` ${nameKey(part)} `);
  const isWhole = name !== null && table.has('firstName') && table.has('lastName');
  const parts = isWhole ? [name] : [lacks(first) && first, name, lacks(last) && last];
  const joined = parts.filter(Boolean).join(' ');
  if (joined === '') return null;

  const whole = asName(joined);
  if (!(whole instanceof Unreadable)) return whole;
  table.fault(row, nameFieldOf(table) ?? 'name', whole.cause);
  return undefined;
}
