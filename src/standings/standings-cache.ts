import { Header, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { ClubFacts } from '../access/caller.js';
import { Batcher } from '../platform/database/batcher.js';
import { Database } from '../platform/database/database.js';
import { sqlOn } from '../platform/database/sql.js';

const CACHED_CHARACTERS = 30_000_000;

// Triggers give a club a new random mark in the same commit as any change to what its standings show.
const READ_MARKS = {
  name: 'read-result-marks',
  text: `SELECT club_id AS "clubId", string_agg(mark::text, ' ' ORDER BY mark) AS marks
         FROM result_marks WHERE club_id = ANY($1::uuid[]) GROUP BY club_id`,
};

/** Keeps answers for as long as the results behind them stand, so that reading one costs a shared look-up. */
@Injectable()
export class StandingsCache {
  private readonly marks: Batcher<string, string>;
  private readonly answers = new LRUCache<string, string, () => Promise<object>>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (json, key) => json.length + key.length,
    fetchMethod: async (_key, _stale, { context: workOut }) => JSON.stringify(await workOut()),
    ignoreFetchAbort: true,
  });

  constructor(database: Database) {
    const sql = sqlOn(database.pool);
    this.marks = new Batcher(async (clubIds: string[]) => {
      const rows = await sql<{ clubId: string; marks: string }>(READ_MARKS, [
        [...new Set(clubIds)],
      ]);
      const byClub = new Map(rows.map(({ clubId, marks }) => [clubId, marks]));
      return clubIds.map((id) => byClub.get(id) ?? '');
    }, 500);
  }

  /** The answer as JSON. `question` must hold all that it depends on, beside the club's results. */
  async read(
    club: ClubFacts,
    question: unknown[],
    workOut: () => Promise<object>,
  ): Promise<string> {
    // The marks are read first, so an answer is never older than the marks that it is kept under.
    const marks = await this.marks.ask(club.id);
    const key = JSON.stringify([club.id, club.timeZone, club.merges, marks, question]);
    return this.answers.forceFetch(key, { context: workOut });
  }
}

/** For a route that answers from the cache. */
export const AsJson = (): MethodDecorator =>
  Header('content-type', 'application/json; charset=utf-8');
