import { Body, Controller, Post, Query } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, ORGANISERS } from '../../access/caller.js';
import { Route } from '../../access/route.js';
import { ImportCounts, ImportQuery, importRoute } from '../../platform/files/imports.dto.js';
import { model } from '../../platform/http/models.js';
import { RosterImportService } from './roster-import.service.js';

@Controller('v1')
export class RosterFilesController {
  constructor(private readonly roster: RosterImportService) {}

  @Post('clubs/:club/players/import')
  @Route(
    importRoute({
      summary: 'Import a roster from a spreadsheet',
      description: `A row is matched by email, then by name, but never across two different emails. An empty cell changes nothing. The counts are of rows.`,
      keys: ORGANISERS,
      file: 'Name,Email\nDolores Vega,dolores@example.org\n',
      answer: model(ImportCounts),
    }),
  )
  importRoster(
    @CurrentCaller() caller: ClubCaller,
    @Body() file: Buffer,
    @Query() query: ImportQuery,
  ): Promise<ImportCounts> {
    return this.roster.import(caller, file, query);
  }
}
