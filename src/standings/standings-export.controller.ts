import { Controller, Get, Param, Query, StreamableFile } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, SPECTATORS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { ClientGone, download, downloadRoute } from '../platform/files/download.js';
import { StandingsExport, StandingsExportQuery } from './standings-export.js';

const STANDINGS = {
  summary: "Download a season's standings",
  description: 'The whole table, with the columns of its game.',
  keys: SPECTATORS,
  begins: 'Rank,Name,Nights,Nights counted,Rounds,Wins,Losses',
} as const;

@Controller('v1')
export class StandingsExportController {
  constructor(private readonly standings: StandingsExport) {}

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
}
