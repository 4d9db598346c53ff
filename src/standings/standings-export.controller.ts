import { Controller, Get, Param, Query, StreamableFile } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, MEMBERS, SPECTATORS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { ClientGone, download, downloadRoute } from '../platform/files/download.js';
import { ResultsExport } from './results-export.js';
import { StandingsExport, StandingsExportQuery } from './standings-export.js';

const STANDINGS = {
  summary: "Download a season's standings",
  description: 'The whole table, with the columns of its game.',
  keys: SPECTATORS,
  begins: 'Rank,Name,Nights,Nights counted,Rounds,Wins,Losses',
} as const;

const RESULTS = {
  summary: "Download a season's results",
  description:
    "A row for each player's night. Another club can import a Bunko season's as it is, after the roster.",
  keys: MEMBERS,
  begins: 'Date,Name,Wins,Losses,Bunkos,Bunkettes,Points',
} as const;

@Controller('v1')
export class StandingsExportController {
  constructor(
    private readonly standings: StandingsExport,
    private readonly results: ResultsExport,
  ) {}

  @Get('seasons/:season/standings.csv')
  @Route(downloadRoute('csv', STANDINGS))
  async exportStandingsAsCsv(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @Query() query: StandingsExportQuery,
    @ClientGone() gone: AbortSignal,
  ): Promise<StreamableFile> {
    return download(await this.standings.of(caller, season, query), 'csv', gone);
  }

  @Get('seasons/:season/standings.xlsx')
  @Route(downloadRoute('xlsx', STANDINGS))
  async exportStandingsAsXlsx(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @Query() query: StandingsExportQuery,
    @ClientGone() gone: AbortSignal,
  ): Promise<StreamableFile> {
    return download(await this.standings.of(caller, season, query), 'xlsx', gone);
  }

  @Get('seasons/:season/results.csv')
  @Route(downloadRoute('csv', RESULTS))
  async exportResultsAsCsv(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @ClientGone() gone: AbortSignal,
  ): Promise<StreamableFile> {
    return download(await this.results.of(caller, season), 'csv', gone);
  }

  @Get('seasons/:season/results.xlsx')
  @Route(downloadRoute('xlsx', RESULTS))
  async exportResultsAsXlsx(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @ClientGone() gone: AbortSignal,
  ): Promise<StreamableFile> {
    return download(await this.results.of(caller, season), 'xlsx', gone);
  }
}
