import { Injectable } from '@nestjs/common';
import type { ClubFacts } from '../access/caller.js';
import { type Game, gameOf } from '../games/list.js';
import { Prisma } from '../platform/database/prisma.js';
import { Roster } from '../players/roster.js';
import type { NightResult } from './marks.js';
import type { Meeting, Meetings } from './plays.js';

/** Reads the projections of any game, under the ids that players go by today. */
@Injectable()
export class Results {
  constructor(
    private readonly prisma: Prisma,
    private readonly roster: Roster,
  ) {}

  /** By night. A night in which nothing counts yet is missing. */
  async of(club: ClubFacts, game: Game, nightIds: string[]): Promise<Map<string, NightResult[]>> {
    const resolve = await this.roster.resolver(club);
    const rows = await this.nightByNight<{ playerId: string }>(
      gameOf({ game }).scorebook.results,
      nightIds,
    );
    return byNight(rows, ({ nightId, playerId, ...marks }) => ({
      playerId: resolve(playerId),
      marks,
    }));
  }

  /** By night, in the order of play. With a player, only hers. */
  async meetings(
    club: ClubFacts,
    game: Game,
    nightIds: string[],
    playerId?: string,
  ): Promise<Meetings> {
    const resolve = await this.roster.resolver(club);
    const rows = await this.nightByNight<Meeting>(
      `SELECT * FROM (${gameOf({ game }).scorebook.meetings}) AS meeting
       WHERE $2::text[] IS NULL OR (a || b) && $2 ORDER BY turn`,
      nightIds,
      playerId ? await this.aliasesOf(club, playerId) : null,
    );
    return byNight(rows, ({ a, b, winner }) => ({ a: a.map(resolve), b: b.map(resolve), winner }));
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
  private nightByNight<Row>(
    query: string,
    nightIds: string[],
    ...more: unknown[]
  ): Promise<OfNight<Row>[]> {
    return this.prisma.$queryRawUnsafe(
      `SELECT night.id AS "nightId", own.*
       FROM unnest($1::uuid[]) AS night (id), LATERAL (${query} OFFSET 0) AS own`,
      nightIds,
      ...more,
    );
  }
}

type OfNight<Row> = Row & { readonly nightId: string };

function byNight<Row, Item>(
  rows: readonly OfNight<Row>[],
  read: (row: OfNight<Row>) => Item,
): Map<string, Item[]> {
  const nights = new Map<string, Item[]>();
  for (const row of rows) {
    const items = nights.get(row.nightId) ?? [];
    items.push(read(row));
    nights.set(row.nightId, items);
  }
  return nights;
}
