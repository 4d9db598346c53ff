import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import { type Sql, sqlOn } from '../platform/database/sql.js';
import { Clock } from '../platform/time/clock.js';
import type { Caller, Duty } from './caller.js';

/** Who has each duty, for the OpenAPI document and for a refusal. */
export const DUTY_HOLDERS: Readonly<Record<Duty, string>> = {
  host: "the night's host, from a day before it until a day after, if its season has `hostsRunNights`",
  table: 'whoever sits at that table in that round, if the season has `membersKeepScore`',
  card: 'the player whose card it is, if the season has `membersKeepScore`',
};

/** What a player may do in one night, with her own key. */
export interface NightDuties {
  readonly nightId: string;
  readonly runsNight: boolean;
  readonly keepsScore: boolean;
}

const NIGHTS = `nights
  JOIN seasons ON seasons.id = nights.season_id
  LEFT JOIN night_progress ON night_progress.night_id = nights.id`;

// These conditions are about a row of NIGHTS. Their arguments are SQL too.

const isSamePerson = (playedAs: string, player: string): string =>
  `(SELECT coalesce(merged_into, id) FROM players WHERE id = ${playedAs}) = ${player}`;

const isNotLongOver = (now: string): string =>
  `coalesce(night_progress.finished_at >= ${now} - interval '24 hours', true)`;

const isRunBy = (player: string, now: string): string =>
  `coalesce(seasons.hosts_run_nights AND ${isSamePerson(player, 'nights.host_id')}
    AND ${now} BETWEEN nights.starts_at - interval '24 hours' AND nights.starts_at + interval '72 hours'
    AND ${isNotLongOver(now)}, false)`;

/** An SQL condition: that player may run that night now. The keys that she made work only while it holds. */
export function runsNightSql(player: string, night: string, now: string): string {
  return `EXISTS (SELECT FROM ${NIGHTS} WHERE nights.id = ${night} AND ${isRunBy(player, now)})`;
}

const [PLAYER, NOW] = ['$1::uuid', '$2::timestamptz'];

const AT_ADDRESS = {
  name: 'duties-at-address',
  text: `
    SELECT ${isRunBy(PLAYER, NOW)} AS host,
      seasons.members_keep_score AND ${isSamePerson('$6::uuid', PLAYER)} AS card,
      (SELECT table_number FROM rotation_plans
       WHERE seasons.members_keep_score AND ${isNotLongOver(NOW)}
         AND rotation_plans.night_id = nights.id AND rotation_plans.round = coalesce($5::int, rotation_plans.round)
         AND player_id IN (SELECT id FROM players WHERE club_id = seasons.club_id AND ${PLAYER} IN (id, merged_into))
       LIMIT 1) AS table
    FROM ${NIGHTS}
    WHERE nights.id = coalesce($3::uuid, (SELECT night_id FROM matches WHERE id = $4::uuid))`,
};

const OF_PLAYER = `
  SELECT "nightId", "runsNight", "keepsScore" FROM (
    SELECT nights.id AS "nightId", starts_at, NOT cancelled AND ${isRunBy(PLAYER, NOW)} AS "runsNight",
      seasons.members_keep_score AND ${isNotLongOver(NOW)} AND EXISTS (
        SELECT FROM rotation_plans
        WHERE rotation_plans.night_id = nights.id AND ${isSamePerson('rotation_plans.player_id', PLAYER)}) AS "keepsScore"
    FROM ${NIGHTS}
    WHERE seasons.club_id = $3::uuid AND starts_at >= ${NOW} - interval '72 hours'
  ) AS duties
  WHERE "runsNight" OR "keepsScore" ORDER BY starts_at, "nightId"`;

/** Finds what a member's key may do beyond its role, because of her part in a night. */
@Injectable()
export class Duties {
  private readonly sql: Sql;

  constructor(
    database: Database,
    private readonly clock: Clock,
  ) {
    this.sql = sqlOn(database.pool);
  }

  /** Which of a route's duties she has at this address. The host's comes first, as it is the widest. */
  async at(
    playerId: string,
    duties: readonly Duty[],
    { night, match, round, table, player }: Record<string, unknown>,
  ): Promise<Pick<Caller, 'duty' | 'table'> | undefined> {
    const [hers] = await this.sql<{ host: boolean; card: boolean | null; table: number | null }>(
      AT_ADDRESS,
      [playerId, this.clock.now().toISOString(), night, match, round, player],
    );
    if (!hers) return undefined;
    if (duties.includes('host') && hers.host) return { duty: 'host', table: null };
    if (duties.includes('card') && hers.card) return { duty: 'card', table: null };
    if (duties.includes('table') && hers.table !== null && hers.table === (table ?? hers.table))
      return { duty: 'table', table: hers.table };
    return undefined;
  }

  /** The nights of these days in which she has any, earliest first. */
  of(club: { readonly id: string }, playerId: string): Promise<NightDuties[]> {
    return this.sql(OF_PLAYER, [playerId, this.clock.now().toISOString(), club.id]);
  }
}
