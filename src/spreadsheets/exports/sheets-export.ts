import { Injectable } from '@nestjs/common';
import { Prisma } from '../../database/prisma.js';
import { dayOf } from '../../http/days.js';
import type { Visit } from '../../http/visit.js';
import { BunkoNights } from '../../nights/bunko-nights.js';
import type { Sheet } from '../../nights/sheets.dto.js';
import { SheetsService } from '../../nights/sheets.service.js';
import { type Export, type Row, inBatches } from './export.js';

/** A results import reads these, so an exported night can be corrected or moved to another season. */
const TOTALS = ['Date', 'Name', 'Wins', 'Losses', 'Bunkos', 'Bunkettes', 'Points'];

@Injectable()
export class SheetsExport {
  constructor(
    private readonly prisma: Prisma,
    private readonly nights: BunkoNights,
    private readonly sheets: SheetsService,
  ) {}

  async of(visit: Visit, id: string): Promise<Export> {
    const { startsAt } = await this.prisma.night.findUniqueOrThrow({ where: { id } });
    const date = dayOf(startsAt, visit.club.timeZone);
    const scene = await this.nights.read(visit, id);
    const sheets = await this.sheets.show(
      scene,
      scene.night.players.map((player) => player.id),
    );
    const rounds = Array.from({ length: scene.night.opened }, (_, index) => index + 1);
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
