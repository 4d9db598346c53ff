import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { Prisma } from '../../../platform/database/prisma.js';
import { type Export, type Row, inBatches } from '../../../platform/files/export.js';
import { dayOfStart } from '../../../platform/time/starts.js';
import { columnsOf, figureIn, headingOf } from '../../figures.js';
import { wordsOf } from '../../words.js';
import { BunkoNights } from '../api/bunko-nights.js';
import type { Sheet } from '../api/sheets.dto.js';
import { SheetsService } from '../api/sheets.service.js';
import { figuresUnder } from '../rules/figures.js';

/** The score sheets of one night. A results import reads them, so a night can be moved to another season. */
@Injectable()
export class SheetsExport {
  constructor(
    private readonly prisma: Prisma,
    private readonly nights: BunkoNights,
    private readonly sheets: SheetsService,
  ) {}

  async ofNight(caller: ClubCaller, id: string, asOfVersion?: number): Promise<Export> {
    const night = await this.prisma.night.findUniqueOrThrow({ where: { id } });
    const words = wordsOf(
      await this.prisma.club.findUniqueOrThrow({ where: { id: caller.club.id } }),
    );
    const date = dayOfStart(night, caller.club.timeZone);
    const view = await this.nights.read(caller, id, asOfVersion);
    const { players, opened, rules } = view.night;
    const sheets = await this.sheets.show(
      view,
      players.map((player) => player.id),
    );
    const rounds = Array.from({ length: opened }, (_, index) => `round ${index + 1}`);
    const figures = figuresUnder(rules);
    const fields = columnsOf(['date', 'name', 'wins', 'losses'], figures, [...rounds, 'playerId']);
    return {
      title: `sheets ${date}`,
      sheet: 'Sheets',
      headings: fields.map((field) => headingOf(field, figures, words)),
      batches: inBatches(sheets.map((sheet) => rowOf(date, sheet, fields))),
    };
  }
}

function rowOf(date: string, sheet: Sheet, fields: readonly string[]): Row {
  const cells = {
    ...sheet,
    ...(sheet.pointsOnly && { wins: null, losses: null }),
    ...Object.fromEntries(
      sheet.rounds.map(({ round, won }) => [`round ${round}`, won ? 'W' : 'L']),
    ),
    date,
  };
  return fields.map((field) => figureIn(cells, field));
}
