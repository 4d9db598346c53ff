import { Injectable } from '@nestjs/common';
import type { ClubCaller, ClubFacts } from '../../../access/caller.js';
import { Prisma } from '../../../platform/database/prisma.js';
import { type Export, type Row, inBatches, yesOrNo } from '../../../platform/files/export.js';
import { dayOf } from '../../../platform/time/times.js';
import { Roster } from '../../../players/roster.js';
import { BunkoNights } from '../api/bunko-nights.js';
import type { Sheet } from '../api/sheets.dto.js';
import { SheetsService } from '../api/sheets.service.js';
import { bunko } from '../definition.js';
import type { Card } from '../rules/night.js';
import { readBunkoSeason } from './season-calendar.js';

/** A results import reads these, so an exported night can be corrected or moved to another season. */
const TOTALS = ['Date', 'Name', 'Wins', 'Losses', 'Bunkos', 'Bunkettes', 'Points'];

const RESULTS = `
  SELECT result.* FROM (SELECT $1::uuid AS id) AS night, LATERAL (${bunko.scorebook.results}) AS result
  ORDER BY wins DESC, "playerId"`;

type Result = Card & { readonly playerId: string };

/** The score sheets of one night, and their totals for a whole season. */
@Injectable()
export class SheetsExport {
  constructor(
    private readonly prisma: Prisma,
    private readonly roster: Roster,
    private readonly nights: BunkoNights,
    private readonly sheets: SheetsService,
  ) {}

  async ofNight(caller: ClubCaller, id: string, asOfVersion?: number): Promise<Export> {
    const { startsAt } = await this.prisma.night.findUniqueOrThrow({ where: { id } });
    const date = dayOf(startsAt, caller.club.timeZone);
    const view = await this.nights.read(caller, id, asOfVersion);
    const sheets = await this.sheets.show(
      view,
      view.night.players.map((player) => player.id),
    );
    const rounds = Array.from({ length: view.night.opened }, (_, index) => index + 1);
    return {
      title: `sheets ${date}`,
      sheet: 'Sheets',
      headings: [...TOTALS, ...rounds.map((round) => `Round ${round}`), 'Player id'],
      batches: inBatches(sheets.map((sheet) => rowOf(date, sheet, rounds))),
    };
  }

  async ofSeason({ club }: ClubCaller, seasonId: string): Promise<Export> {
    const { name } = await readBunkoSeason(this.prisma, seasonId, 'Results are exported');
    return {
      title: `results ${name}`,
      sheet: 'Results',
      headings: [...TOTALS, 'Night counted', 'Player id', 'Night id'],
      batches: this.batchesOf(club, seasonId),
    };
  }

  /** As in the standings, someone who has neither won nor lost has no result. */
  private async *batchesOf(club: ClubFacts, seasonId: string): AsyncGenerator<Row[]> {
    const resolve = await this.roster.resolver(club);
    const nights = await this.prisma.night.findMany({
      where: { seasonId, progress: { isNot: null } },
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
      select: { id: true, startsAt: true, counted: true },
    });
    for (const { id, startsAt, counted } of nights) {
      const results = await this.prisma.$queryRawUnsafe<Result[]>(RESULTS, id);
      const nameOf = await this.roster.names(results.map(({ playerId }) => resolve(playerId)));
      const date = dayOf(startsAt, club.timeZone);
      yield* inBatches(
        results.map(({ playerId, wins, losses, bunkos, bunkettes, points }) => [
          ...[date, nameOf(resolve(playerId)), wins, losses, bunkos, bunkettes, points],
          ...[yesOrNo(counted), resolve(playerId), id],
        ]),
      );
    }
  }
}

function rowOf(date: string, sheet: Sheet, rounds: readonly number[]): Row {
  const { name, wins, losses, bunkos, bunkettes, points, playerId } = sheet;
  const marks = new Map(sheet.rounds.map(({ round, won }) => [round, won ? 'W' : 'L']));
  const results = rounds.map((round) => marks.get(round) ?? null);
  return [date, name, wins, losses, bunkos, bunkettes, points, ...results, playerId];
}
