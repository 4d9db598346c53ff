import { Header, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { ClubFacts } from '../access/caller.js';
import { Batcher } from '../platform/database/batcher.js';
import { Database } from '../platform/database/database.js';
import { sqlOn } from '../platform/database/sql.js';

const CACHED_CHARACTERS = 30_000_000;

// A club's results version is the random values of its rows in this table.
const READ_VERSIONS = {
  name: 'read-results-versions',
  text: `SELECT club_id AS "clubId", string_agg(mark::text, ' ' ORDER BY mark) AS version
         FROM result_marks WHERE club_id = ANY($1::uuid[]) GROUP BY club_id`,
};

/**
 * Standings are cached. A trigger changes the club's results version in the same commit as any
 * result, so a cached answer costs one look-up of that version and is never stale.
 */
@Injectable()
export class StandingsCache {
  private readonly versions: Batcher<string, string>;
  private readonly answers = new LRUCache<string, string, () => Promise<object>>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (json, key) => json.length + key.length,
    fetchMethod: async (_key, _stale, { context: workOut }) => JSON.stringify(await workOut()),
    ignoreFetchAbort: true,
  });

  constructor(database: Database) {
    const sql = sqlOn(database.pool);
    this.versions = new Batcher(async (clubIds: string[]) => {
      const rows = await sql<{ clubId: string; version: string }>(READ_VERSIONS, [
        [...new Set(clubIds)],
      ]);
      const byClub = new Map(rows.map(({ clubId, version }) => [clubId, version]));
      return clubIds.map((id) => byClub.get(id) ?? '');
    }, 500);
  }

  /** The answer as JSON. `question` must hold all that it depends on, beside the club's results. */
  async read(
    club: ClubFacts,
    question: unknown[],
    workOut: () => Promise<object>,
  ): Promise<string> {
    // The version is read first, so an answer is never older than the version that it is cached under.
    const version = await this.versions.ask(club.id);
    const key = JSON.stringify([club.copyId, club.timeZone, club.merges, version, question]);
    return this.answers.forceFetch(key, { context: workOut });
  }
}

/** For a route that answers from the cache. */
export const AsJson = (): MethodDecorator =>
  Header('content-type', 'application/json; charset=utf-8');
