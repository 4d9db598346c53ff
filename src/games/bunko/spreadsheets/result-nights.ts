import type { GridRow } from '../../../platform/files/cells.js';
import type { Calendar } from '../../../platform/files/dates.js';
import { quoted } from '../../../platform/files/faults.js';
import { figure } from '../../../platform/files/limits.js';
import type { ImportedRows } from '../../../platform/files/table.js';
import { nameFieldOf } from '../../../players/spreadsheets/names.js';
import type { People } from '../../../players/spreadsheets/people.js';
import { MAX_PEOPLE } from '../../shared-rules.js';
import type { Card } from '../rules/night.js';
import type { ResultField, ResultRow } from './result-rows.js';

/** The results that a file gives for one date. */
export interface ResultNight {
  readonly date: string;
  /** Its first, where a fault of the whole night is reported. */
  readonly row: GridRow;
  /** By the id that each player goes by today. */
  readonly results: Map<string, { readonly row: GridRow; readonly card: Card }>;
}

/** Finds each row's player, and gathers the rows by date, earliest first. */
export function gatherNights(
  table: ImportedRows<ResultField>,
  rows: readonly ResultRow[],
  people: People,
  { startsOn, endsOn }: Calendar,
): ResultNight[] {
  const identify = identifier(table, people);
  const nights = new Map<string, ResultNight>();
  for (const result of rows) {
    const { row, date, card, name } = result;
    const night: ResultNight = nights.get(date) ?? { date, row, results: new Map() };
    nights.set(date, night);

    const playerId = identify(result);
    if (playerId === undefined) continue;
    const earlier = night.results.get(playerId)?.row;
    if (!earlier) night.results.set(playerId, { row, card });
    else {
      table.fault(
        row,
        nameFieldOf(table) ?? 'playerId',
        `${quoted(name ?? playerId)} already has a result for ${date}, in row ${earlier.number}. Keep one row for each player and night.`,
      );
    }
  }

  for (const { date, row, results } of nights.values()) {
    if (date < startsOn || date > endsOn)
      table.fault(row, 'date', `${date} is outside the season, ${startsOn} to ${endsOn}.`);
    if (results.size > MAX_PEOPLE)
      table.fault(
        row,
        'date',
        `${date} has more than the ${figure(MAX_PEOPLE)} people of a night.`,
      );
  }
  return [...nights.values()].sort((a, b) => (a.date < b.date ? -1 : 1));
}

/** A name that cannot be placed is reported once, however many nights she played. */
function identifier(
  table: ImportedRows<ResultField>,
  people: People,
): (result: ResultRow) => string | undefined {
  const found = new Map<string, string | undefined>();
  return (result) => {
    const key = JSON.stringify([result.name, result.playerId]);
    if (!found.has(key)) found.set(key, findPlayer(table, people, result));
    return found.get(key);
  };
}

function findPlayer(
  table: ImportedRows<ResultField>,
  people: People,
  { row, name, playerId }: ResultRow,
): string | undefined {
  const named = name === null ? [] : people.named(name);
  if (playerId === null) {
    if (named.length === 1) return named[0]?.id;
    const cause =
      named.length === 0
        ? 'is not on the roster. Correct the spelling, or add her first.'
        : `fits ${named.length} players. Add a column "Player id" to say which, or merge them if they are one.`;
    table.fault(row, nameFieldOf(table) ?? 'name', `${quoted(name)} ${cause}`);
    return undefined;
  }

  const player = people.withId(playerId);
  // A name that fits nobody may be one that she has changed since, or that was erased.
  if (player && (player.name === null || named.length === 0 || named.includes(player)))
    return player.id;
  const cause = player
    ? `This is the id of ${quoted(player.name)}, not of ${quoted(name)}. Correct one of the two.`
    : `No player of this club has the id ${playerId}. Empty the cell to go by her name.`;
  table.fault(row, 'playerId', cause);
  return undefined;
}
