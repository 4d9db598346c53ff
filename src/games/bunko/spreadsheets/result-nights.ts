import type { GridRow } from '../../../platform/files/cells.js';
import type { Calendar } from '../../../platform/files/dates.js';
import { quoted } from '../../../platform/files/faults.js';
import { figure } from '../../../platform/files/limits.js';
import { eachInSlices } from '../../../platform/time/slices.js';
import { nameFieldOf } from '../../../players/spreadsheets/name-columns.js';
import { haveSameSuffix, mayBeSame, nameKey } from '../../../players/spreadsheets/names.js';
import type { People, RosterEntry } from '../../../players/spreadsheets/people.js';
import { takeNameApart } from '../../../players/spreadsheets/written-names.js';
import { MAX_PEOPLE } from '../../shared-rules.js';
import type { ResultRow } from './result-rows.js';

const NAMES_COMPARED = 100;

/** The results that a file gives for one night. */
export interface ResultNight {
  readonly date: string;
  readonly counted: boolean | null;
  /** Reports a fault of the whole night, where its date is written. */
  readonly fault: (cause: string) => void;
  /** By the id that each player goes by today. */
  readonly results: Map<string, ResultRow>;
}

/** Finds each row's player, and gathers the rows by night, earliest first. */
export async function gatherNights(
  rows: readonly ResultRow[],
  people: People,
  { startsOn, endsOn }: Calendar,
): Promise<ResultNight[]> {
  const nights = new Map<string, ResultNight>();
  const datesOf = new Map<GridRow, string[]>();
  // A name that cannot be placed is reported once, however many nights she played.
  const found = new Map<string, string | undefined>();

  await eachInSlices(rows, (result) => {
    const { table, row, date, name, counted, written } = result;
    const key = `${date} ${result.nightId}`;
    const night: ResultNight = nights.get(key) ?? {
      date,
      counted,
      fault: written.fault,
      results: new Map(),
    };
    nights.set(key, night);

    const who = JSON.stringify([name, result.playerId]);
    if (!found.has(who)) found.set(who, findPlayer(people, result)?.id);
    const playerId = found.get(who);
    if (playerId === undefined) return;
    const earlier = night.results.get(playerId);
    if (earlier) {
      const cause = `${quoted(name ?? playerId)} already has a result for ${date}, in ${earlier.table.nameOf(earlier.row)}. Keep one for each player and night.`;
      table.fault(row, nameFieldOf(table), cause);
      return;
    }
    night.results.set(playerId, result);
    const dates = datesOf.get(row) ?? [];
    datesOf.set(row, dates);
    dates.push(date);
    table.report.record(row, { outcome: 'read', name, playerId, dates });
  });

  for (const { date, fault, results } of nights.values()) {
    if (date < startsOn || date > endsOn)
      fault(`${date} is outside the season, ${startsOn} to ${endsOn}.`);
    if (results.size > MAX_PEOPLE)
      fault(`${date} has more than the ${figure(MAX_PEOPLE)} people of a night.`);
  }
  return [...nights.values()].sort((a, b) => Number(a.date > b.date) - Number(a.date < b.date));
}

function findPlayer(people: People, result: ResultRow): RosterEntry | undefined {
  const { table, row, name, playerId } = result;
  const player = playerId === null ? undefined : people.withId(playerId);
  if (!player && name !== null) {
    if (playerId !== null) {
      const detail = "Some ids are not this club's, so their rows were matched by name.";
      table.report.warn('ids-not-known', detail);
    }
    return findByName(people, result, name);
  }

  const named = people.named(name ?? '');
  // A name that fits nobody may be one that she has changed since, or that was erased.
  if (player && (player.name === null || named.size === 0 || named.has(player))) return player;
  const cause = player
    ? `This is the id of ${quoted(player.name)}, not of ${quoted(name)}. Correct one of the two.`
    : `No player of this club has the id ${playerId ?? ''}. Give her name, or import the roster that has her first.`;
  table.fault(row, 'playerId', cause);
  return undefined;
}

function findByName(
  people: People,
  { table, row }: ResultRow,
  written: string,
): RosterEntry | undefined {
  const name = people.named(written).size > 0 ? written : takeNameApart(written).name;
  const named = [...people.named(name)];
  const alike = [...people.namedLike(name)]
    .slice(0, NAMES_COMPARED)
    .filter((each) =>
      people.namesOf(each).some((hers) => mayBeSame(hers, name) && haveSameSuffix(hers, name)),
    );
  const fitting = named.length > 0 ? named : alike;
  const [player] = fitting;
  if (player && fitting.length === 1) {
    if (nameKey(player.name ?? '') !== nameKey(name))
      table.warn(row, 'name-differs', `${quoted(name)} was taken for ${quoted(player.name)}.`);
    return player;
  }
  const cause = player
    ? `fits ${fitting.length} players. Add a column "Player id" to say which, or merge them if they are one.`
    : 'is not on the roster. Correct the spelling, or add her first.';
  table.fault(row, nameFieldOf(table), `${quoted(name)} ${cause}`);
  return undefined;
}
