import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { Prisma } from '../../../platform/database/prisma.js';
import { type Export, type Row, inBatches } from '../../../platform/files/export.js';
import { dayOf } from '../../../platform/time/times.js';
import { BunkoNights } from '../api/bunko-nights.js';
import type { Sheet } from '../api/sheets.dto.js';
import { SheetsService } from '../api/sheets.service.js';

/** A results import reads these, so an exported night can be corrected or moved to another season. */
const TOTALS = ['Date', 'Name', 'Wins', 'Losses', 'Bunkos', 'Bunkettes', 'Points'];

@Injectable()
export class SheetsExport {
  constructor(
    private readonly prisma: Prisma,
    private readonly nights: BunkoNights,
    private readonly sheets: SheetsService,
  ) {}

  async of(caller: ClubCaller, id: string): Promise<Export> {
    const { startsAt } = await this.prisma.night.findUniqueOrThrow({ where: { id } });
    const date = dayOf(startsAt, caller.club.timeZone);
    const view = await this.nights.read(caller, id);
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
}

function rowOf(date: string, sheet: Sheet, rounds: readonly number[]): Row {
  const { name, wins, losses, bunkos, bunkettes, points, playerId } = sheet;
  const marks = new Map(sheet.rounds.map(({ round, won }) => [round, won ? 'W' : 'L']));
  const results = rounds.map((round) => marks.get(round) ?? null);
  return [date, name, wins, losses, bunkos, bunkettes, points, ...results, playerId];
}
