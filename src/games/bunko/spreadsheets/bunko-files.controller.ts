import { Body, Controller, Get, Param, Post, Query, StreamableFile } from '@nestjs/common';
import {
  type ClubCaller,
  CurrentCaller,
  MEMBERS,
  NIGHT_SPECTATORS,
  ORGANISERS,
} from '../../../access/caller.js';
import { Route } from '../../../access/route.js';
import { ClientGone, download, downloadRoute } from '../../../platform/files/download.js';
import { importRoute } from '../../../platform/files/imports.dto.js';
import { model } from '../../../platform/http/models.js';
import { AsOfQuery } from '../api/tables.dto.js';
import { ImportedResults, ResultsImportQuery } from './results-import.dto.js';
import { ResultsImportService } from './results-import.service.js';
import { RollsExport } from './rolls-export.js';
import { SheetsExport } from './sheets-export.js';

const SHEETS = {
  summary: "Download a night's score sheets",
  description: 'A row for each player, with W or L for each round. A results import can read it.',
  keys: NIGHT_SPECTATORS,
  game: 'bunko',
  begins: 'Date,Name,Wins,Losses,Bunkos,Bunkettes,Points,Round 1',
} as const;

const ROLLS = {
  summary: "Download a season's rolls",
  description: 'A row for each roll, voided ones too, by night, round and table.',
  keys: MEMBERS,
  refusals: ['wrong-game'],
  begins: 'Date,Round,Target,Table,Roll,Seat,Name,Die 1,Die 2,Die 3,Outcome',
} as const;

@Controller('v1')
export class BunkoFilesController {
  constructor(
    private readonly results: ResultsImportService,
    private readonly sheets: SheetsExport,
    private readonly rolls: RollsExport,
  ) {}

  @Post('seasons/:season/results/import')
  @Route(
    importRoute({
      summary: 'Import past results from a spreadsheet',
      description: `Each date becomes a finished night, in place of what was imported for it before. A night that was scheduled for that date and never started takes the results.`,
      keys: ORGANISERS,
      file: 'Date,Name,Wins,Losses,Bunkos\n2027-01-12,Dolores Vega,14,10,2\n',
      answer: model(ImportedResults),
      refusals: ['wrong-game', 'club-full'],
    }),
  )
  importResults(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @Body() file: Buffer,
    @Query() query: ResultsImportQuery,
  ): Promise<ImportedResults> {
    return this.results.import(caller, season, file, query);
  }

  @Get('nights/:night/sheets.csv')
  @Route(downloadRoute('csv', SHEETS))
  async exportSheetsAsCsv(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Query() { asOfVersion }: AsOfQuery,
    @ClientGone() gone: AbortSignal,
  ): Promise<StreamableFile> {
    return download(await this.sheets.ofNight(caller, night, asOfVersion), 'csv', gone);
  }

  @Get('nights/:night/sheets.xlsx')
  @Route(downloadRoute('xlsx', SHEETS))
  async exportSheetsAsXlsx(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Query() { asOfVersion }: AsOfQuery,
    @ClientGone() gone: AbortSignal,
  ): Promise<StreamableFile> {
    return download(await this.sheets.ofNight(caller, night, asOfVersion), 'xlsx', gone);
  }

  @Get('seasons/:season/rolls.csv')
  @Route(downloadRoute('csv', ROLLS))
  async exportRollsAsCsv(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @ClientGone() gone: AbortSignal,
  ): Promise<StreamableFile> {
    return download(await this.rolls.of(caller, season, 'csv', gone), 'csv', gone);
  }

  @Get('seasons/:season/rolls.xlsx')
  @Route(downloadRoute('xlsx', { ...ROLLS, refusals: ['wrong-game', 'too-large'] }))
  async exportRollsAsXlsx(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @ClientGone() gone: AbortSignal,
  ): Promise<StreamableFile> {
    return download(await this.rolls.of(caller, season, 'xlsx', gone), 'xlsx', gone);
  }
}
