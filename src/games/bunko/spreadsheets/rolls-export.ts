import { Injectable } from '@nestjs/common';
import type { ClubCaller, ClubFacts } from '../../../access/caller.js';
import { Database } from '../../../platform/database/database.js';
import { Prisma } from '../../../platform/database/prisma.js';
import { type Sql, sqlOn } from '../../../platform/database/sql.js';
import { catchUp } from '../../../platform/event-store/event-log.js';
import type { Format } from '../../../platform/files/download.js';
import { type Export, type Row, inBatches, yesOrNo } from '../../../platform/files/export.js';
import { Problem } from '../../../platform/http/problem.js';
import { START, dayOfStart } from '../../../platform/time/starts.js';
import { Roster } from '../../../players/roster.js';
import { BUNKO_NIGHT, type NightAtVersion } from '../api/bunko-nights.js';
import { showRoll } from '../api/views.js';
import { targetOf } from '../rules/rules.js';
import { readBunkoSeason } from './season-calendar.js';

const HEADINGS = [
  ...['Date', 'Round', 'Target', 'Table', 'Roll', 'Seat', 'Name', 'Die 1', 'Die 2', 'Die 3'],
  ...['Outcome', 'Points', 'Before bell', 'Voided', 'Player id', 'Night id'],
];

/** Excel's limit, less the headings. */
const ROWS_IN_A_SHEET = 2 ** 20 - 1;

// The streams' versions are quick to add up, and spare nearly every season the counting of its rolls.
const TOO_MANY_ROLLS = `
  WITH played AS (
    SELECT id, kind, version FROM streams JOIN nights USING (id) WHERE season_id = $1::uuid AND kind = $2
  )
  SELECT FROM events JOIN played ON (stream_id, events.kind) = (id, played.kind)
  WHERE (SELECT sum(version) FROM played) > ${ROWS_IN_A_SHEET} AND type IN ('RollThrown', 'TurnScored')
  OFFSET ${ROWS_IN_A_SHEET} LIMIT 1`;

interface StartedNight {
  readonly id: string;
  readonly date: string;
}

@Injectable()
export class RollsExport {
  constructor(
    private readonly database: Database,
    private readonly prisma: Prisma,
    private readonly roster: Roster,
  ) {}

  async of(
    { club }: ClubCaller,
    seasonId: string,
    format: Format,
    gone: AbortSignal,
  ): Promise<Export> {
    const season = await readBunkoSeason(this.prisma, seasonId, 'Rolls are exported');
    if (format === 'xlsx') await this.checkFitsSheet(seasonId);
    const rows = await this.prisma.night.findMany({
      where: { seasonId, progress: { round: { gt: 0 } } },
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
      select: { id: true, ...START },
    });
    const nights = rows.map((row) => ({ id: row.id, date: dayOfStart(row, club.timeZone) }));
    return {
      title: `rolls ${season.name}`,
      sheet: 'Rolls',
      headings: HEADINGS,
      batches: this.batchesOf(club, nights, gone),
    };
  }

  /** One night at a time, and past the cache, where a season would push out the nights in play. */
  private async *batchesOf(
    club: ClubFacts,
    nights: StartedNight[],
    gone: AbortSignal,
  ): AsyncGenerator<Row[]> {
    const resolve = await this.roster.resolver(club);
    const onPool = sqlOn(this.database.pool);
    // A long night takes many reads before its first row can be written.
    const sql: Sql = (...query) => {
      gone.throwIfAborted();
      return onPool(...query);
    };
    for (const night of nights) {
      const { state, version } = await catchUp(sql, BUNKO_NIGHT, night.id);
      const nameOf = await this.roster.names(state.players.map(({ id }) => resolve(id)));
      yield* inBatches(
        rowsOf(night, { night: state, version, resolve, timeZone: club.timeZone }, nameOf),
      );
    }
  }

  private async checkFitsSheet(seasonId: string): Promise<void> {
    const [tooMany] = await sqlOn(this.database.pool)(TOO_MANY_ROLLS, [seasonId, BUNKO_NIGHT.name]);
    if (tooMany) {
      throw new Problem(
        'too-large',
        'The season has more rolls than the 1,048,576 rows of a sheet. Ask for rolls.csv.',
      );
    }
  }
}

function* rowsOf(
  { id, date }: StartedNight,
  view: NightAtVersion,
  nameOf: (id: string) => string | null,
): Generator<Row> {
  const { rounds, opened, rules } = view.night;
  for (const round of rounds.slice(0, opened)) {
    for (const table of round.tables) {
      const place = [date, round.number, targetOf(rules, round.number), table.number];
      for (const stored of table.rolls) {
        const { playerId, dice, ...roll } = showRoll(view, table, stored);
        yield [
          ...place,
          ...[roll.number, roll.seat, playerId && nameOf(playerId)],
          ...(dice ?? [null, null, null]),
          ...[roll.outcome, roll.points, yesOrNo(roll.beforeBell), yesOrNo(roll.voided)],
          ...[playerId, id],
        ];
      }
    }
  }
}
