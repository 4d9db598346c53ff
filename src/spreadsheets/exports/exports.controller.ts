import { Controller, Get, Param, Query, StreamableFile } from '@nestjs/common';
import { MEMBERS, NIGHT_SPECTATORS, SPECTATORS } from '../../http/roles.js';
import { Route, type RouteSpec } from '../../http/route.js';
import { Admitted, type Visit } from '../../http/visit.js';
import { type Format, MEDIA_TYPES } from '../media-types.js';
import { download } from './download.js';
import { StandingsExportQuery } from './exports.dto.js';
import { RollsExport } from './rolls-export.js';
import { SheetsExport } from './sheets-export.js';
import { StandingsExport } from './standings-export.js';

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
    @Admitted() visit: Visit,
    @Param('season') season: string,
    @Query() query: StandingsExportQuery,
  ): Promise<StreamableFile> {
    return download(await this.standings.of(visit, season, query), 'csv');
  }

  @Get('seasons/:season/standings.xlsx')
  @FileRoute('xlsx', STANDINGS)
  async exportStandingsAsXlsx(
    @Admitted() visit: Visit,
    @Param('season') season: string,
    @Query() query: StandingsExportQuery,
  ): Promise<StreamableFile> {
    return download(await this.standings.of(visit, season, query), 'xlsx');
  }

  @Get('nights/:night/sheets.csv')
  @FileRoute('csv', SHEETS)
  async exportSheetsAsCsv(
    @Admitted() visit: Visit,
    @Param('night') night: string,
  ): Promise<StreamableFile> {
    return download(await this.sheets.of(visit, night), 'csv');
  }

  @Get('nights/:night/sheets.xlsx')
  @FileRoute('xlsx', SHEETS)
  async exportSheetsAsXlsx(
    @Admitted() visit: Visit,
    @Param('night') night: string,
  ): Promise<StreamableFile> {
    return download(await this.sheets.of(visit, night), 'xlsx');
  }

  @Get('seasons/:season/rolls.csv')
  @FileRoute('csv', ROLLS)
  async exportRollsAsCsv(
    @Admitted() visit: Visit,
    @Param('season') season: string,
  ): Promise<StreamableFile> {
    return download(await this.rolls.of(visit, season, 'csv'), 'csv');
  }

  @Get('seasons/:season/rolls.xlsx')
  @FileRoute('xlsx', { ...ROLLS, refusals: ['wrong-game', 'too-large'] })
  async exportRollsAsXlsx(
    @Admitted() visit: Visit,
    @Param('season') season: string,
  ): Promise<StreamableFile> {
    return download(await this.rolls.of(visit, season, 'xlsx'), 'xlsx');
  }
}
