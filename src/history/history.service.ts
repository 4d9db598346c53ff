import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { ClubFacts } from '../access/caller.js';
import type { LoggedEvent, Names } from '../games/history.js';
import { Database } from '../platform/database/database.js';
import { Prisma } from '../platform/database/prisma.js';
import { type Sql, sqlOn } from '../platform/database/sql.js';
import { type Page, mapPage } from '../platform/http/paging.js';
import { showTime } from '../platform/time/times.js';
import { findPerson } from '../players/person.js';
import { sentenceOf } from './club-sentences.js';
import { type NightCorrection, NightCorrections } from './corrections.js';
import type { HistoryEntry, HistoryQuery } from './history.dto.js';
import { lookUpNames } from './names.js';
import { mergePage, readCursor } from './timeline.js';

interface Happening {
  readonly cause: LoggedEvent;
  /** Every id that its sentence may name. */
  readonly ids: readonly string[];
  readonly say: (names: Names, who: string | null) => string;
}

const CLUB_EVENTS = `
  SELECT stream_id AS "streamId", version, at, key_id AS "keyId", data || jsonb_build_object('type', type) AS event
  FROM events WHERE stream_id = $1::uuid AND kind = 'club' AND version < $2::int
    AND ($3::jsonb IS NULL OR data @> $3::jsonb) AND ($4::jsonb[] IS NULL OR data @> ANY($4::jsonb[]))
  ORDER BY version DESC LIMIT $5::int`;

const LAST_CLUB_EVENT = `
  SELECT version, at FROM events WHERE stream_id = $1::uuid AND kind = 'club' ORDER BY version DESC LIMIT 1`;

const CACHED_ENTRIES = 20_000;
const ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

@Injectable()
export class HistoryService {
  private readonly sql: Sql;
  private readonly pages = new LRUCache<string, Page<HistoryEntry>>({
    maxSize: CACHED_ENTRIES,
    sizeCalculation: ({ items }) => items.length + 1,
  });

  constructor(
    private readonly prisma: Prisma,
    private readonly corrections: NightCorrections,
    { pool }: Database,
  ) {
    this.sql = sqlOn(pool);
  }

  /** Whatever changes a name adds a club event, so a page holds until the feed or a night's log grows. */
  async list(club: ClubFacts, query: HistoryQuery): Promise<Page<HistoryEntry>> {
    const editions = await Promise.all([
      this.sql(LAST_CLUB_EVENT, [club.id]),
      this.corrections.editionOf(club.id, query.nightId),
    ]);
    const key = JSON.stringify([club.id, club.timeZone, query, editions]);
    const page = this.pages.get(key) ?? (await this.read(club, query));
    this.pages.set(key, page);
    return page;
  }

  /** A night that has been deleted still has a history, so `nightId` is not looked up. */
  private async read(club: ClubFacts, query: HistoryQuery): Promise<Page<HistoryEntry>> {
    const { playerId, nightId, limit } = query;
    const cursor = readCursor(query.cursor);
    const hers = playerId && (await findPerson(this.prisma, club, playerId)).ids;
    const events = await this.sql<LoggedEvent>(CLUB_EVENTS, [
      club.id,
      cursor.clubVersion,
      nightId && JSON.stringify({ nightId }),
      hers && hers.flatMap(waysToName),
      limit + 1,
    ]);

    // If the club's events fill the page, no correction that is older than all of them can be on it.
    const since = events.length > limit ? Math.min(...events.map(({ at }) => at.getTime())) : 0;
    const corrections = (await this.corrections.of(club.id, nightId, new Date(since))).filter(
      ({ playerIds }) => !hers || playerIds.some((id) => hers.includes(id)),
    );
    const page = mergePage(events.map(ofClub), corrections.map(ofNight), cursor, limit);

    const { names, authorOf } = await lookUpNames(
      this.prisma,
      club,
      page.items.flatMap(({ ids }) => ids),
      page.items.flatMap(({ cause }) => cause.keyId ?? []),
    );
    return mapPage(page, ({ cause: { at, event, keyId }, say }) => {
      const author = authorOf(keyId);
      return {
        at: showTime(at, club.timeZone),
        type: event.type,
        by: author?.by ?? null,
        text: `${say(names, author?.who ?? null)}.`,
      };
    });
  }
}

/** The fields in which a club event can name a player. */
function waysToName(id: string): string[] {
  return [{ playerId: id }, { into: id }, { substituteId: id }, { playerIds: [id] }].map((way) =>
    JSON.stringify(way),
  );
}

function ofClub(cause: LoggedEvent): Happening {
  return {
    cause,
    ids: JSON.stringify(cause.event).match(ID) ?? [],
    say: (names, who) => sentenceOf(cause.event, names, who),
  };
}

function ofNight({ cause, nightId, playerIds, deed }: NightCorrection): Happening {
  return {
    cause,
    ids: [nightId, ...playerIds],
    say: (names, who) => `${who ?? 'Someone'} ${deed(names)} on ${names.night(nightId)}`,
  };
}
