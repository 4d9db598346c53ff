import { Controller, Get, Param, Query, StreamableFile } from '@nestjs/common';
import {
  type ClubCaller,
  CurrentCaller,
  MEMBERS,
  NIGHT_SPECTATORS,
  SPECTATORS,
} from '../../access/caller.js';
import { Route, type RouteSpec } from '../../access/route.js';
import { RollsExport } from '../../games/bunko/spreadsheets/rolls-export.js';
import { SheetsExport } from '../../games/bunko/spreadsheets/sheets-export.js';
import { type Format, MEDIA_TYPES } from '../../platform/files/media-types.js';
import { download } from '../../platform/files/writing/download.js';
import { StandingsExport } from '../../standings/standings-export.js';
import { StandingsExportQuery } from './exports.dto.js';

type FileSpec = Omit<RouteSpec, 'answer'> & { readonly begins: string };

const STANDINGS: FileSpec = {
  summary: "Download a season's standings",
  description: 'The whole table, with the columns of its game.',
  keys: SPECTATORS,
  begins: 'Rank,Name,Nights,Nights counted,Rounds,Wins,Losses',
};

const SHEETS: FileSpec = {
  summary: "Download a night's score sheets",
  description: 'A row for each player, with W or L for each round. A results import can read it.',
  keys: NIGHT_SPECTATORS,
  game: 'bunko',
  begins: 'Date,Name,Wins,Losses,Bunkos,Bunkettes,Points,Round 1',
};

const ROLLS: FileSpec = {
  summary: "Download a season's rolls",
  description: 'A row for each roll, voided ones too, by night, round and table.',
  keys: MEMBERS,
  refusals: ['wrong-game'],
  begins: 'Date,Round,Target,Table,Roll,Seat,Name,Die 1,Die 2,Die 3,Outcome',
};

function FileRoute(format: Format, { summary, begins, ...spec }: FileSpec): MethodDecorator {
  const example = format === 'csv' ? `${begins},…` : `A workbook headed ${begins},…`;
  return Route({
    ...spec,
    summary: `${summary} as ${format === 'csv' ? 'CSV' : 'an Excel workbook'}`,
    answer: { mediaTypes: [MEDIA_TYPES[format]], example },
  });
}

@Controller('v1')
export class ExportsController {
  constructor(
    private readonly standings: StandingsExport,
    private readonly sheets: SheetsExport,
    private readonly rolls: RollsExport,
  ) {}

  @Get('seasons/:season/standings.csv')
  @FileRoute('csv', STANDINGS)
  async exportStandingsAsCsv(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @Query() query: StandingsExportQuery,
  ): Promise<StreamableFile> {
    return download(await this.standings.of(caller, season, query), 'csv');
  }

  @Get('seasons/:season/standings.xlsx')
  @FileRoute('xlsx', STANDINGS)
  async exportStandingsAsXlsx(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @Query() query: StandingsExportQuery,
  ): Promise<StreamableFile> {
    return download(await this.standings.of(caller, season, query), 'xlsx');
  }

  @Get('nights/:night/sheets.csv')
  @FileRoute('csv', SHEETS)
  async exportSheetsAsCsv(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
  ): Promise<StreamableFile> {
    return download(await this.sheets.of(caller, night), 'csv');
  }

  @Get('nights/:night/sheets.xlsx')
  @FileRoute('xlsx', SHEETS)
  async exportSheetsAsXlsx(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
  ): Promise<StreamableFile> {
    return download(await this.sheets.of(caller, night), 'xlsx');
  }

  @Get('seasons/:season/rolls.csv')
  @FileRoute('csv', ROLLS)
  async exportRollsAsCsv(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
  ): Promise<StreamableFile> {
    return download(await this.rolls.of(caller, season, 'csv'), 'csv');
  }

  @Get('seasons/:season/rolls.xlsx')
  @FileRoute('xlsx', { ...ROLLS, refusals: ['wrong-game', 'too-large'] })
  async exportRollsAsXlsx(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
  ): Promise<StreamableFile> {
    return download(await this.rolls.of(caller, season, 'xlsx'), 'xlsx');
  }
}
