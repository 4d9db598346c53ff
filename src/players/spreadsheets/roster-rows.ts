import { type Cell, type GridRow, textOf } from '../../platform/files/cells.js';
import { Unreadable, quoted } from '../../platform/files/faults.js';
import type { Layout } from '../../platform/files/headings.js';
import type { ImportedRows } from '../../platform/files/table.js';
import { asFlag, asText } from '../../platform/files/values.js';
import { email } from '../../platform/http/shapes.js';
import { phone } from '../players.dto.js';
import { NAME_FIELDS, NAME_HEADINGS, type NameField, nameFieldOf, readName } from './names.js';

export type RosterField = NameField | 'email' | 'phone' | 'substitute' | 'active';

export const ROSTER: Layout<RosterField> = {
  headings: {
    ...NAME_HEADINGS,
    email: ['Email, Email address, Emails', 'Mail, Email 1, Primary email, Contact email'],
    phone: [
      'Phone, Phone number, Phone no, Telephone, Telephone number, Tel',
      'Mobile, Mobile phone, Mobile number, Cell, Cell phone, Cell number',
      'Home phone, Phone 1',
    ],
    substitute: ['Substitute, Sub, Is substitute'],
    active: ['Active, Is active'],
  },
  needs: [NAME_FIELDS],
  example: 'Name, Email, Phone',
};

/** What one row says of a player. Null is an empty cell, which says nothing. */
export interface RosterRow {
  readonly row: GridRow;
  readonly name: string;
  readonly email: string | null;
  readonly phone: string | null;
  readonly substitute: boolean | null;
  readonly active: boolean | null;
}

const NONE = /^(?:[-–—]|n\/?a|none)$/i;
const asSubstitute = asFlag(['sub', 'substitute'], ['member', 'regular']);
const asActive = asFlag(['active'], ['inactive']);

function asEmail(cell: Cell): string | null | Unreadable {
  return NONE.test(textOf(cell)) ? null : asText(email)(textOf(cell).replace(/^mailto:/i, ''));
}

function asPhone(cell: Cell): string | null | Unreadable {
  if (/^\d(?:[.,]\d+)?e\+?\d+$/i.test(textOf(cell))) {
    return new Unreadable(
      `${quoted(cell)} is a number that the spreadsheet has rounded. Format the column as text, and retype it.`,
    );
  }
  return NONE.test(textOf(cell)) ? null : asText(phone)(cell);
}

export function readRosterRows(table: ImportedRows<RosterField>): RosterRow[] {
  const rows = table.rows.flatMap((row) => {
    const name = readName(table, row);
    const details = {
      email: table.read(row, 'email', asEmail) ?? null,
      phone: table.read(row, 'phone', asPhone) ?? null,
      substitute: table.read(row, 'substitute', asSubstitute) ?? null,
      active: table.read(row, 'active', asActive) ?? null,
    };
    // A column of tick boxes saves as FALSE on every spare row.
    if (name === null && Object.values(details).some(Boolean))
      table.fault(row, nameFieldOf(table) ?? 'name', 'The name is missing.');
    return name ? { row, name, ...details } : [];
  });
  table.faults.throwIfAny();
  return rows;
}
