import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Correction, LoggedEvent, NightLog } from '../games/history.js';
import { GAME_LIST, gameOf } from '../games/list.js';
import { Database } from '../platform/database/database.js';
import { type Sql, sqlOn } from '../platform/database/sql.js';
import { giveWay } from '../platform/time/slices.js';

export interface NightCorrection extends Correction {
  readonly nightId: string;
}

interface PlayedNight {
  readonly id: string;
  readonly game: string;
  readonly streamIds: string[];
  readonly kinds: string[];
  /** Differs whenever one of its streams does, even after a restore. */
  readonly edition: string;
}

const CACHED_CORRECTIONS = 50_000;

const NIGHTS = GAME_LIST.map(
  ({ name, history }) => `
    SELECT night.id, game, array_agg(own.id::text) AS "streamIds", array_agg(own.kind) AS kinds,
           concat_ws(' ', night.id, sum(version), max(last_at)) AS edition
    FROM seasons JOIN nights AS night ON night.season_id = seasons.id
      CROSS JOIN LATERAL (${history.streams}) AS own
      JOIN streams ON streams.id = own.id AND streams.kind = own.kind
    WHERE club_id = $1::uuid AND game = '${name}' AND ($2::uuid IS NULL OR night.id = $2::uuid)
    GROUP BY night.id, game HAVING coalesce(max(last_at), 'infinity') >= $3::text::timestamptz`,
).join(' UNION ALL ');

const EDITION = `SELECT md5(string_agg(edition, ' ' ORDER BY id)) AS edition FROM (${NIGHTS}) AS played`;

// The last line is the condition of `events_beside_play_idx`, word for word, or Postgres cannot use it.
const EVENTS = `
  SELECT stream_id AS "streamId", version, at, key_id AS "keyId", data || jsonb_build_object('type', type) AS event
  FROM events JOIN unnest($1::uuid[], $2::text[]) AS own (stream_id, kind) USING (stream_id, kind)
  WHERE type = ANY($3::text[])
    AND kind <> 'club' AND type NOT IN ('RollThrown', 'TurnScored', 'ActionTaken')`;

const LAST_BETWEEN = `
  SELECT data || jsonb_build_object('type', type) AS event FROM events
  WHERE stream_id = $1::uuid AND kind = $2 AND version > $3::int AND version < $4::int AND data @> $5::jsonb
  ORDER BY version DESC LIMIT 1`;

/** Finds the corrections in nights' own logs, so that those of every release are there. */
@Injectable()
export class NightCorrections {
  private readonly sql: Sql;
  private readonly cache = new LRUCache<string, NightCorrection[]>({
    maxSize: CACHED_CORRECTIONS,
    sizeCalculation: ({ length }) => length + 1,
  });

  constructor({ pool }: Database) {
    this.sql = sqlOn(pool);
  }

  /** In no order. Nights that were last written before `since` are left out. */
  async of(clubId: string, nightId: string | undefined, since: Date): Promise<NightCorrection[]> {
    const nights = await this.sql<PlayedNight>(NIGHTS, [clubId, nightId, since.toISOString()]);
    const found: NightCorrection[][] = [];
    for (const night of nights)
      found.push(this.cache.get(night.edition) ?? (await this.read(night)));
    return found.flat();
  }

  /** Differs whenever what `of` gives may differ. */
  async editionOf(clubId: string, nightId: string | undefined): Promise<string | null> {
    const [all] = await this.sql<{ edition: string | null }>(
      { name: 'corrections-edition', text: EDITION },
      [clubId, nightId, '-infinity'],
    );
    return all?.edition ?? null;
  }

  private async read(night: PlayedNight): Promise<NightCorrection[]> {
    await giveWay();
    const { id: nightId, streamIds, kinds, edition } = night;
    const { types, correctionsIn } = gameOf(night).history;
    const events = await this.sql<LoggedEvent<never>>(EVENTS, [streamIds, kinds, types]);
    events.sort((one, other) => one.version - other.version);
    const known = new Set(
      events.filter(({ streamId }) => streamId === nightId).map(({ version }) => version),
    );

    const lastBetween: NightLog<never>['lastBetween'] = async (after, before, fields) => {
      // On paper nothing lies between the events that were read, which saves a query for each table.
      let unread = before - 1;
      while (unread > after && known.has(unread)) unread--;
      if (unread <= after) return undefined;
      const kind = kinds[streamIds.indexOf(nightId)];
      const values = [nightId, kind, after, before, JSON.stringify(fields)];
      return (await this.sql<{ event: never }>(LAST_BETWEEN, values))[0]?.event;
    };

    const found = await correctionsIn({ nightId, events, lastBetween });
    const corrections = found.map((correction) => ({ ...correction, nightId }));
    this.cache.set(edition, corrections);
    return corrections;
  }
}
