import { Body, Controller, Get, Post, Query, StreamableFile } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, ORGANISERS } from '../../access/caller.js';
import { Route } from '../../access/route.js';
import { ClientGone, download, downloadRoute } from '../../platform/files/download.js';
import { ImportCounts, importRoute } from '../../platform/files/imports.dto.js';
import { model } from '../../platform/http/models.js';
import { RosterExport } from './roster-export.js';
import { RosterImportQuery, RosterImportService } from './roster-import.service.js';

const PLAYERS = {
  summary: "Download a club's roster",
  description: 'All that is kept of each player. Another club can import it as it is.',
  keys: ORGANISERS,
  begins: 'Name,Email,Phone,Address,Substitute,Active',
} as const;

@Controller('v1')
export class RosterFilesController {
  constructor(
    private readonly roster: RosterImportService,
    private readonly players: RosterExport,
  ) {}

  @Post('clubs/:club/players/import')
  @Route(
    importRoute({
      summary: 'Import a roster from a spreadsheet',
      description: `A row is matched by its ids, emails, name and phones, but never by name across two different emails. An empty cell changes nothing. The counts are of rows.`,
      keys: ORGANISERS,
      file: 'Name,Email\nDolores Vega,dolores@example.org\n',
      answer: model(ImportCounts),
      refusals: ['club-full'],
    }),
  )
  importRoster(
    @CurrentCaller() caller: ClubCaller,
    @Body() file: Buffer,
    @Query() query: RosterImportQuery,
  ): Promise<ImportCounts> {
    return this.roster.import(caller, file, query);
  }

  @Get('clubs/:club/players.csv')
  @Route(downloadRoute('csv', PLAYERS))
  async exportPlayersAsCsv(
    @CurrentCaller() caller: ClubCaller,
    @ClientGone() gone: AbortSignal,
  ): Promise<StreamableFile> {
    return download(await this.players.of(caller), 'csv', gone);
  }

  @Get('clubs/:club/players.xlsx')
  @Route(downloadRoute('xlsx', PLAYERS))
  async exportPlayersAsXlsx(
    @CurrentCaller() caller: ClubCaller,
    @ClientGone() gone: AbortSignal,
  ): Promise<StreamableFile> {
    return download(await this.players.of(caller), 'xlsx', gone);
  }
}
