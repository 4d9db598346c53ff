import { Injectable } from '@nestjs/common';
import { Batcher } from '../platform/database/batcher.js';
import { Database } from '../platform/database/database.js';
import { type Sql, sqlOn } from '../platform/database/sql.js';
import { Settings } from '../platform/settings.js';
import { Clock } from '../platform/time/clock.js';
import type { Caller } from './caller.js';
import { runsNightSql } from './duties.js';
import { hashOf } from './secrets.js';

export const NOBODY: Caller = {
  role: 'public',
  keyId: null,
  club: null,
  playerId: null,
  nightId: null,
  table: null,
  matchId: null,
};

export const ADMIN: Caller = { ...NOBODY, role: 'admin' };

// The subquery hides how many keys there are, or Postgres would plan each look-up afresh.
const LOOK_UP = {
  name: 'look-up-keys',
  text: `
    SELECT hash, role, keys.id AS "keyId", player_id AS "playerId", night_id AS "nightId", table_number AS table,
      match_id AS "matchId",
      (SELECT json_build_object('id', id, 'timeZone', time_zone, 'public', public, 'merges', merges, 'copyId', copy_id)
       FROM clubs WHERE clubs.id = keys.club_id) AS club
    FROM keys WHERE hash = ANY((SELECT $1::text[])::text[]) AND revoked_at IS NULL
      AND (expires_at IS NULL OR expires_at > $2::timestamptz)
      AND (host_id IS NULL OR ${runsNightSql('keys.host_id', 'keys.night_id', '$2::timestamptz')})
      AND (night_id IS NULL OR coalesce(
        (SELECT finished_at >= $2::timestamptz - interval '1 day' FROM night_progress WHERE night_id = keys.night_id), true))
    UNION ALL
    SELECT key_hash, 'applicant', id, NULL, NULL, NULL, NULL, NULL
    FROM join_requests WHERE key_hash = ANY((SELECT $1::text[])::text[])`,
};

/** Finds who holds a secret. Only the database is believed, so a revoked key is dead at once on every replica. */
@Injectable()
export class KeyLookup {
  private readonly sql: Sql;
  private readonly adminHash: string | null;
  private readonly lookUps = new Batcher((hashes: string[]) => this.lookUp(hashes), 500);

  constructor(
    database: Database,
    { adminKey }: Settings,
    private readonly clock: Clock,
  ) {
    this.sql = sqlOn(database.pool);
    this.adminHash = adminKey === null ? null : hashOf(adminKey);
  }

  async holderOf(secret: string): Promise<Caller | undefined> {
    const hash = hashOf(secret);
    if (hash === this.adminHash) return ADMIN;
    const caller = await this.lookUps.ask(hash);
    // A key in the settings replaces the one that was made at the first start.
    return caller?.role === 'admin' && this.adminHash !== null ? undefined : caller;
  }

  private async lookUp(hashes: string[]): Promise<(Caller | undefined)[]> {
    const rows = await this.sql<Caller & { hash: string }>(LOOK_UP, [
      [...new Set(hashes)],
      this.clock.now().toISOString(),
    ]);
    const callers = new Map(rows.map(({ hash, ...caller }) => [hash, caller]));
    return hashes.map((hash) => callers.get(hash));
  }
}
