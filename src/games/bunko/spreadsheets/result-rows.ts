import type { Cell, GridRow } from '../../../platform/files/cells.js';
import { readDateColumn } from '../../../platform/files/date-column.js';
import type { Calendar, DateOrder } from '../../../platform/files/dates.js';
import { Unreadable, quoted } from '../../../platform/files/faults.js';
import type { Layout } from '../../../platform/files/headings.js';
import type { ImportedRows } from '../../../platform/files/table.js';
import { asCount, asText } from '../../../platform/files/values.js';
import { uuid } from '../../../platform/http/shapes.js';
import {
  NAME_FIELDS,
  NAME_HEADINGS,
  type NameField,
  nameFieldOf,
  readName,
} from '../../../players/spreadsheets/names.js';
import { cardMarks, cardPoints } from '../api/sheets.dto.js';
import type { Card } from '../rules/night.js';

export type ResultField = NameField | 'date' | 'playerId' | keyof Card;

export const RESULTS: Layout<ResultField> = {
  headings: {
    ...NAME_HEADINGS,
    date: [
      'Date, Dates, Game date, Night date, Date played, Played on',
      'Night, Game night',
      'Day',
    ],
    playerId: ['Player id'],
    wins: ['Wins, Win, Won, W, Games won, Rounds won'],
    losses: ['Losses, Loss, Loses, Lost, L, Games lost, Rounds lost'],
    bunkos: ['Bunkos, Bunko, Bunkoes, Big Bunkos, Big Bunko', 'B'],
    bunkettes: [
      'Bunkettes, Bunkette, Baby Bunkos, Baby Bunko, Mini Bunkos, Mini Bunko, Little Bunkos, Funkos, Funcos',
      'Babies, Baby, Minis, Mini, BB',
    ],
    points: ['Points, Pts', 'Score'],
  },
  needs: [['date'], [...NAME_FIELDS, 'playerId'], ['wins'], ['losses'], ['bunkos']],
  example: 'Date, Name, Wins, Losses, Bunkos',
};

/** One player's night. It has her name, her id, or both. */
export interface ResultRow {
  readonly row: GridRow;
  readonly date: string;
  readonly name: string | null;
  readonly playerId: string | null;
  readonly card: Card;
}

export const TOTALS = ['wins', 'losses', 'bunkos', 'bunkettes', 'points'] as const;
const asMarks = asCount(cardMarks);
const asPoints = asCount(cardPoints);

function asPlayerId(cell: Cell): string | Unreadable {
  const id = asText(uuid)(cell);
  if (!(id instanceof Unreadable)) return id;
  return new Unreadable(
    `${quoted(cell)} is not one of Headtable's ids. If the column has the club's own numbers, rename it.`,
  );
}

/** The rows that can be read. The faults of the others are left in the table. */
export function readResultRows(
  table: ImportedRows<ResultField>,
  calendar: Calendar,
  order?: DateOrder,
): ResultRow[] {
  // A row with no figures at all is someone who stayed at home, or a line of text.
  const played = table.rows.filter((row) => TOTALS.some((each) => table.cell(row, each) !== null));
  const dates = readDateColumn(table, played, calendar, order);
  return played.flatMap((row) => {
    const date = dates.get(row);
    const name = readName(table, row);
    const playerId = table.read(row, 'playerId', asPlayerId);
    const card = readCard(table, row);
    if (name === undefined || playerId === undefined) return [];
    if (name === null && playerId === null) {
      table.fault(row, nameFieldOf(table) ?? 'playerId', 'The name is missing.');
      return [];
    }
    return date !== undefined && card ? { row, date, name, playerId, card } : [];
  });
}

function readCard(table: ImportedRows<ResultField>, row: GridRow): Card | undefined {
  const [wins, losses] = (['wins', 'losses'] as const).map((field) => {
    const count = table.read(row, field, asMarks);
    if (count === null) table.fault(row, field, 'The number is missing. Write 0 for none.');
    return count ?? undefined;
  });
  // Most people roll no Bunko in a night, and their cell is left empty.
  const bunkos = table.read(row, 'bunkos', asMarks) ?? 0;
  const bunkettes = table.read(row, 'bunkettes', asMarks) ?? null;
  const points = table.read(row, 'points', asPoints) ?? null;
  if (wins === undefined || losses === undefined) return undefined;
  return { wins, losses, bunkos, bunkettes, points };
}
