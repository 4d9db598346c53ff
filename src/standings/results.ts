import { Injectable } from '@nestjs/common';
import type { ClubFacts } from '../access/caller.js';
import { type Figure, distinctFigures } from '../games/figures.js';
import { type Game, gameOf } from '../games/list.js';
import { Database } from '../platform/database/database.js';
import { Prisma } from '../platform/database/prisma.js';
import { type Sql, sqlOn } from '../platform/database/sql.js';
import { giveWay } from '../platform/time/slices.js';
import { Roster } from '../players/roster.js';
import type { Marks, NightResult } from './marks.js';
import type { Meeting, Meetings } from './plays.js';

/** Other clubs wait while a query is read, and on the embedded database while it runs. */
const ROWS_PER_QUERY = 400;

type ResultRow = { readonly playerId: string } & Readonly<Record<string, unknown>>;

function countsIn({ playerId, ...columns }: ResultRow): Marks {
  const counts: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(columns)) {
    if (typeof value !== 'object' || value === null) counts[name] = value;
    else for (const [key, count] of Object.entries(value)) counts[`${name}.${key}`] = count;
  }
  return counts as Marks;
}

/** Reads the projections of any game, under the ids that players go by today. */
@Injectable()
export class Results {
  private readonly sql: Sql;

  constructor(
    database: Database,
    private readonly prisma: Prisma,
    private readonly roster: Roster,
  ) {
    this.sql = sqlOn(database.pool);
  }

  /** By night. A night in which nothing counts yet is missing. */
  async of(club: ClubFacts, game: Game, nightIds: string[]): Promise<Map<string, NightResult[]>> {
    const resolve = await this.roster.resolver(club);
    return this.nightByNight(
      gameOf({ game }).scorebook.results,
      nightIds,
      [],
      (row: ResultRow) => ({ playerId: resolve(row.playerId), marks: countsIn(row) }),
    );
  }

  /** The same under the ids that were played under, and within a transaction if `sql` is one. */
  asPlayed(sql: Sql, game: Game, nightIds: string[]): Promise<Map<string, NightResult[]>> {
    const read = (row: ResultRow): NightResult => ({
      playerId: row.playerId,
      marks: countsIn(row),
    });
    return this.nightByNight(gameOf({ game }).scorebook.results, nightIds, [], read, sql);
  }

  /** What these nights count: the figures of their seasons' rules today, and of those that they were played under. */
  async figures(
    game: Game,
    seasons: readonly { rules: unknown }[],
    nightIds: string[],
  ): Promise<Figure[]> {
    const { figuresUnder, resolveRules } = gameOf({ game });
    const played = await this.sql<{ rules: object }>(
      'SELECT DISTINCT rules FROM night_progress WHERE night_id = ANY($1::uuid[]) ORDER BY rules',
      [nightIds],
    );
    const all = [{ rules: {} }, ...seasons, ...played];
    return distinctFigures(all.flatMap(({ rules }) => figuresUnder(resolveRules(rules as object))));
  }

  /** By night, in the order of play. With a player, only hers. */
  async meetings(
    club: ClubFacts,
    game: Game,
    nightIds: string[],
    playerId?: string,
  ): Promise<Meetings> {
    const resolve = await this.roster.resolver(club);
    return this.nightByNight(
      `SELECT * FROM (${gameOf({ game }).scorebook.meetings}) AS meeting
       WHERE $2::text[] IS NULL OR (a || b) && $2 ORDER BY turn`,
      nightIds,
      [playerId ? await this.aliasesOf(club, playerId) : null],
      ({ a, b, winner }: Meeting) => ({ a: a.map(resolve), b: b.map(resolve), winner }),
    );
  }

  private async aliasesOf(club: ClubFacts, playerId: string): Promise<string[]> {
    const merged = await this.prisma.player.findMany({
      where: { clubId: club.id, mergedInto: playerId },
      select: { id: true },
    });
    return [playerId, ...merged.map(({ id }) => id)];
  }

  /**
   * OFFSET 0 holds Postgres to one index look-up a night. Given a join or a long IN list and no
   * statistics, as on the embedded database, it would scan the rows of every club.
   */
  private async nightByNight<Item>(
    query: string,
    nightIds: string[],
    more: unknown[],
    read: (row: never) => Item,
    sql = this.sql,
  ): Promise<Map<string, Item[]>> {
    const nights = new Map<string, Item[]>();
    for (let from = 0, size = 1; from < nightIds.length;) {
      if (from > 0) await giveWay();
      const page = await sql<{ id: string; rows: never[] }>(
        `SELECT night.id, found.rows FROM unnest($1::uuid[]) AS night (id),
           LATERAL (SELECT json_agg(own) AS rows FROM (${query} OFFSET 0) AS own) AS found
         WHERE found.rows IS NOT NULL`,
        [nightIds.slice(from, (from += size)), ...more],
      );
      for (const { id, rows } of page) nights.set(id, rows.map(read));
      const found = page.reduce((sum, { rows }) => sum + rows.length, 1);
      size = Math.min(Math.ceil((size * ROWS_PER_QUERY) / found), size * 4);
    }
    return nights;
  }
}
