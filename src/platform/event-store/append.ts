import type { Sql, Statement } from '../database/sql.js';
import type { GameEvent } from '../decider.js';
import { milliseconds } from './event-log.js';
import { type Premise, doubtedSql } from './premise.js';
import { dropSql, listOf, putSql, rowsOfStream } from './projection-sql.js';
import type { Publication, Publisher } from './publisher.js';
import type { ProjectionTable, RowChanges } from './stream-kind.js';

/** Events for the end of one stream, with the projection rows that they change. With none, it only checks. */
export interface Append {
  readonly id: string;
  readonly expectedVersion: number;
  readonly expectedLastAt: number | null;
  readonly events: readonly { readonly event: GameEvent; readonly keyId: string | null }[];
  /** One for each of the kind's projections, in order. */
  readonly changes: readonly RowChanges[];
  /** Stored only if the events are. */
  readonly publications?: readonly Publication[];
  /** Nothing is stored unless they all hold. */
  readonly premises?: readonly Premise[];
}

interface Destination {
  readonly name: string;
  readonly schemaVersion: number;
  readonly projections: readonly ProjectionTable[];
}

/**
 * - `shared`: with other clubs' appends, so it passes over a locked stream, and soon fails on any other lock.
 * - `alone`: it waits for locks.
 * - `checked`: the caller holds the stream's lock and has just read the log, so the version is enough.
 */
export type AppendMode = 'shared' | 'alone' | 'checked';

const SHARED_LOCK_TIMEOUT = '25ms';

const CHANGES = [
  ['put', putSql],
  ['drop', dropSql],
] as const;

// The check on the stream's row is the only arbiter between writers: everything else hangs on it.
// A row is inserted only for a stream's first events. Any later append has locked the row that it
// found, so its insert is sure to conflict, and to become the update.
// The subquery hides how many streams there are, or Postgres would plan a lone night's appends afresh.
function advanceAndLog(mode: AppendMode, doubted: string | undefined): string {
  const shared = mode === 'shared';
  const expected = (array: string): string => `(${array})[array_position($2::uuid[], streams.id)]`;
  return `
  WITH won AS (
    INSERT INTO streams (id, kind, version, last_at)
    SELECT id, $1::text, version, now()
    FROM unnest((SELECT $2::uuid[]), $3::int[], $4::int[]) AS wanted (id, expected, version)
    WHERE ${shared ? `(SELECT set_config('lock_timeout', '${SHARED_LOCK_TIMEOUT}', true)) IS NOT NULL AND` : ''}
      ${doubted ? `id <> ALL (ARRAY(${doubted})) AND` : ''}
      (expected = 0 OR EXISTS (
        SELECT FROM streams WHERE id = wanted.id AND kind = $1 FOR NO KEY UPDATE ${shared ? 'SKIP LOCKED' : ''}))
    ON CONFLICT (id, kind) DO UPDATE SET version = EXCLUDED.version,
      last_at = CASE EXCLUDED.version WHEN streams.version THEN streams.last_at ELSE EXCLUDED.last_at END
    WHERE streams.version = ${expected('$3::int[]')} AND (${String(mode === 'checked')}
      OR ${milliseconds('streams.last_at')} IS NOT DISTINCT FROM ${expected('$7::float8[]')})
    RETURNING id, last_at
  ), logged AS (
    INSERT INTO events (stream_id, kind, version, type, schema_version, data, key_id, at)
    SELECT id, $1::text, version, event ->> 'type', $6::int, event - 'type', key, now()
    FROM jsonb_to_recordset($5::jsonb) AS given (id uuid, version int, event jsonb, key uuid)
    WHERE id IN (SELECT id FROM won)
  )`;
}

/** Commits to several streams of one kind in a single statement. */
export class Appender {
  /** By name. A statement's text depends only on what its name says. */
  private readonly texts = new Map<string, string>();

  constructor(
    private readonly kind: Destination,
    private readonly publisher: Publisher,
  ) {}

  /** Gives the events' time for each append that was stored, and null for each that was not. */
  async append(sql: Sql, appends: readonly Append[], mode: AppendMode): Promise<(number | null)[]> {
    const { statement, values } = this.queryFor(appends, mode);
    const won = await sql<{ id: string; at: number }>(statement, values);
    const times = new Map(won.map(({ id, at }) => [id, at]));
    return appends.map(({ id }) => times.get(id) ?? null);
  }

  /** It has clauses only for what the appends hold, which keeps a roll's statement small. */
  private queryFor(
    appends: readonly Append[],
    mode: AppendMode,
  ): { statement: Statement; values: unknown[] } {
    const { kind, publisher } = this;
    const values: unknown[] = [
      kind.name,
      listOf(appends.map(({ id }) => id)),
      listOf(appends.map(({ expectedVersion }) => expectedVersion)),
      listOf(appends.map(({ expectedVersion, events }) => expectedVersion + events.length)),
      JSON.stringify(eventRows(appends)),
      kind.schemaVersion,
      listOf(appends.map(({ expectedLastAt }) => expectedLastAt)),
    ];
    // Postgres keeps only the first 63 bytes of a statement's name.
    let name = `${mode} ${kind.name} `;
    const clauses: (() => string)[] = [];

    const check = appends.find(({ premises }) => premises?.length)?.premises?.[0]?.check;
    if (check) {
      const parameter = values.push(JSON.stringify(premiseRows(appends)));
      name += 'if ';
      clauses.push(() => advanceAndLog(mode, doubtedSql(check, parameter)));
    } else clauses.push(() => advanceAndLog(mode, undefined));

    kind.projections.forEach((table, index) => {
      for (const [change, toSql] of CHANGES) {
        const changed = appends.filter(({ changes }) => changes[index]?.[change].length);
        if (changed.length === 0) continue;
        const rows = changed.flatMap(({ id, changes }) =>
          rowsOfStream(table, id, changes[index]?.[change] ?? []),
        );
        const parameter = values.push(JSON.stringify(rows));
        const ifWon = `given.${table.streamColumn} IN (SELECT id FROM won)`;
        name += `${change.charAt(0)}${index}`;
        clauses.push(() => `${change}${index} AS (${toSql(table, parameter, ifWon)})`);
      }
    });

    const newsworthy = appends.filter(({ publications }) => publications?.length);
    if (newsworthy.length > 0) {
      const news = newsworthy.flatMap(({ id, publications = [] }) =>
        publications.map((publication) => ({ cause: id, ...publication })),
      );
      const parameter = values.push(publisher.parameter(news));
      name += ' news';
      clauses.push(() => publisher.clauses(parameter, 'cause IN (SELECT id FROM won)'));
    }

    const text =
      this.texts.get(name) ??
      `${clauses.map((clause) => clause()).join(', ')} SELECT id, ${milliseconds('last_at')} AS at FROM won`;
    this.texts.set(name, text);
    return { statement: { name, text }, values };
  }
}

// These two run for every roll, and `flatMap` is slow enough to show there.

function premiseRows(appends: readonly Append[]): object[] {
  const rows: object[] = [];
  for (const { id, premises = [] } of appends)
    for (const { facts } of premises) rows.push(Object.assign({ stream: id }, facts));
  return rows;
}

function eventRows(appends: readonly Append[]): object[] {
  const rows: object[] = [];
  for (const { id, expectedVersion, events } of appends) {
    let version = expectedVersion;
    for (const { event, keyId } of events) rows.push({ id, version: ++version, event, key: keyId });
  }
  return rows;
}
