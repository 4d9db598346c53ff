import { stat } from 'node:fs/promises';
import { IANAZone } from 'luxon';
import { findShipped } from '../../platform/database/migrate.js';
import type { DatabaseTable } from '../../platform/database/tables.js';
import { Problem, invalid } from '../../platform/http/problem.js';
import { SetupError } from '../../platform/settings.js';
import { giveWay } from '../../platform/time/slices.js';
import { CLUB_FILE, type Header, unpack } from '../backup-format.js';
import { type Values, valuesIn } from '../table-lines.js';
import { GONE, Ids } from './ids.js';

/** Deflate can expand a thousandfold, so a small upload could otherwise cost gigabytes of reading. */
const MOST_EXPANSION = 100;
const ALWAYS_ALLOWED = 2 ** 20;

/** A club's file that is whole, and refers to nothing outside itself. */
export interface CheckedFile {
  readonly path: string;
  readonly clubId: string;
  readonly ids: ReadonlySet<string>;
  /** How many each table has. */
  readonly rows: ReadonlyMap<string, number>;
}

/** Gives each batch of lines with its table, whose columns are in the file's order and have the database's types. */
export async function readClubFile(
  path: string,
  tables: readonly DatabaseTable[],
  onLines: (table: DatabaseTable, lines: readonly string[]) => Promise<void>,
): Promise<Header> {
  const known = [...tables, GONE];
  const maxLength = (await stat(path)).size * MOST_EXPANSION + ALWAYS_ALLOWED;
  return unpack({ path, name: 'The file', format: CLUB_FILE, maxLength }, (rows) => {
    const table = known.find(({ name }) => name === rows.table);
    const columns = rows.columns.flatMap(
      (name) => table?.columns.find((each) => each.name === name) ?? [],
    );
    if (!table || columns.length !== rows.columns.length)
      throw new SetupError(
        'The file has a table or column that this version does not know. If it is from a newer Headtable, upgrade this one.',
      );
    return onLines({ name: table.name, columns }, rows.lines);
  });
}

/** Reads it through without touching the database. */
export async function checkClubFile(
  path: string,
  tables: readonly DatabaseTable[],
): Promise<CheckedFile> {
  const ids = new Ids();
  const rows = new Map<string, number>();
  const survey = new Survey();
  try {
    const { migrations } = await readClubFile(path, tables, async (table, lines) => {
      rows.set(table.name, (rows.get(table.name) ?? 0) + lines.length);
      const values = lines.map(valuesIn);
      ids.take(table, values);
      survey.take(table, values);
      await giveWay();
    });
    findShipped(migrations, 'file');
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw invalid('', error instanceof SetupError ? error.message : 'The file is damaged.');
  }
  const [stranger] = ids.undefinedIds;
  const fault = stranger ? `refers to ${stranger}, and does not define it` : survey.fault();
  if (fault) throw invalid('', `The file ${fault}. Export the club again.`);
  return { path, clubId: survey.clubs[0]?.id ?? '', ids: ids.defined, rows };
}

/** What would harm more than the club itself, and what the database would not notice. */
class Survey {
  readonly clubs: { id: string; timeZone: string }[] = [];
  private hasAdminKey = false;
  /** By stream: its version, less the events seen so far. */
  private readonly missing = new Map<string, number>();

  take({ name, columns }: DatabaseTable, rows: readonly Values[]): void {
    const places = new Map(columns.map((column, place) => [column.name, place]));
    for (const values of rows) {
      const of = (column: string): string => values[places.get(column) ?? -1] ?? '';
      if (name === 'clubs') this.clubs.push({ id: of('id'), timeZone: of('time_zone') });
      if (name === 'keys') this.hasAdminKey ||= of('role') === 'admin';
      if (name === 'streams') this.count(`${of('id')} ${of('kind')}`, Number(of('version')));
      if (name === 'events') this.count(`${of('stream_id')} ${of('kind')}`, -1);
    }
  }

  private count(stream: string, events: number): void {
    this.missing.set(stream, (this.missing.get(stream) ?? 0) + events);
  }

  fault(): string | undefined {
    const [club, another] = this.clubs;
    if (!club?.id || another) return 'must hold exactly one club';
    if (!IANAZone.isValidZone(club.timeZone)) return 'has a time zone that is unknown here';
    if (this.hasAdminKey) return "holds an admin's key";
    const [stream] = [...this.missing].find(([, count]) => count !== 0) ?? [];
    return stream && `has too few or too many events for ${stream}`;
  }
}
