import type { GridRow } from '../../platform/files/cells.js';
import { Unreadable } from '../../platform/files/faults.js';
import type { Table } from '../../platform/files/table.js';
import { asText } from '../../platform/files/values.js';
import { displayName } from '../../platform/http/shapes.js';
import { nameKey } from './names.js';

/** A ticket site names who comes and who paid. The buyer is taken only if there is nobody else. */
const WHO = '(?:attendee|participant|registrant|player|member|contact|guest|sub|substitute)s?';
const BUYER = '(?:buyer|purchaser|billing|customer)';

export const NAME_HEADINGS = {
  name: [
    'Name, Names, Full name, Player name, Member name',
    'Player, Players',
    'Member, Members',
    new RegExp(`^(?:${WHO}|display)(?:full)?name$|^(?:attendee|participant)s?$`),
    /^(?:full)?name\d$|^(?:name)?first(?:name)?(?:and)?last(?:name)?$|^(?:name)?lastfirst(?:name)?$/,
  ],
  firstName: [
    'First name, Given name, Forename',
    'First',
    new RegExp(`^${WHO}firstname$|^namefirst$|^fname$|^firstname\\d$`),
    new RegExp(`^${BUYER}firstname$`),
  ],
  middleName: ['Middle name, Middle names, Additional name, Middle, Middle initial, MI'],
  lastName: [
    'Last name, Surname, Family name',
    'Last',
    new RegExp(`^${WHO}(?:last|sur)name$|^namelast$|^lname$|^lastname\\d$|^lastinitial$`),
    new RegExp(`^${BUYER}(?:last|sur)name$`),
  ],
  suffix: ['Suffix, Name suffix'],
};

export type NameField = keyof typeof NAME_HEADINGS;
export const NAME_FIELDS = ['name', 'firstName', 'lastName'] as const;
export const FURTHER_NAME_FIELDS = ['middleName', 'suffix'] as const;

/** The column that a fault in a name is reported under. */
export function nameFieldOf<Field extends string>(table: Table<Field | NameField>): NameField {
  return NAME_FIELDS.find((field) => table.has(field)) ?? 'name';
}

const asName = asText(displayName);

/** From one column or several. Null if the row has none, and undefined if it has a fault. */
export function readName<Field extends string>(
  table: Table<Field | NameField>,
  row: GridRow,
): string | null | undefined {
  const [name, first, last] = NAME_FIELDS.map((field) => table.read(row, field, asName));
  if (name === undefined || first === undefined || last === undefined) return undefined;
  if (name === null && first === null && last === null) return null;
  const [middle, suffix] = FURTHER_NAME_FIELDS.map((field) => table.readAll(row, field, asName)[0]);

  // Beside only a Surname or only a First name, a column called Name may hold the other half.
  const lacking = (part?: string | null): string | undefined =>
    part && !` ${nameKey(name ?? '').replaceAll(',', ' ')} `.includes(` ${nameKey(part)} `)
      ? part
      : undefined;
  const isWhole = name !== null && table.has('firstName') && table.has('lastName');
  const ending = lacking(last) && [lacking(middle), last];
  const parts = isWhole ? [name] : [lacking(first), name, ending, lacking(suffix)];

  const whole = asName(parts.flat().filter(Boolean).join(' '));
  if (!(whole instanceof Unreadable)) return whole;
  table.fault(row, nameFieldOf(table), whole.cause);
  return undefined;
}
