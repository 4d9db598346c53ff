import { Body, Controller, Param, Post, Query } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, ORGANISERS } from '../../access/caller.js';
import { Route } from '../../access/route.js';
import { ResultsImportService } from '../../games/bunko/spreadsheets/results-import.service.js';
import { MEDIA_TYPES } from '../../platform/files/media-types.js';
import { model } from '../../platform/http/models.js';
import { RosterImportService } from '../../players/spreadsheets/roster-import.service.js';
import { ImportCounts, ImportQuery, ImportedResults, ResultsImportQuery } from './imports.dto.js';

const mediaTypes = Object.values(MEDIA_TYPES);

const ALL_OR_NOTHING =
  'The body is the CSV or xlsx file itself, under any Content-Type. It is all or nothing: a refusal names each row, column and cause, with pointers like `/rows/7/C`. Sending a file twice changes nothing.';

@Controller('v1')
export class ImportsController {
  constructor(
    private readonly roster: RosterImportService,
    private readonly results: ResultsImportService,
  ) {}

  @Post('clubs/:club/players/import')
  @Route({
    summary: 'Import a roster from a spreadsheet',
    description: `A row is matched by email, then by name, but never across two different emails. An empty cell changes nothing. The counts are of rows. ${ALL_OR_NOTHING}`,
    keys: ORGANISERS,
    upload: { mediaTypes, example: 'Name,Email\nDolores Vega,dolores@example.org\n' },
    answer: model(ImportCounts),
  })
  importRoster(
    @CurrentCaller() caller: ClubCaller,
    @Body() file: Buffer,
    @Query() query: ImportQuery,
  ): Promise<ImportCounts> {
    return this.roster.import(caller, file, query);
  }

  @Post('seasons/:season/results/import')
  @Route({
    summary: 'Import past results from a spreadsheet',
    description: `Each date becomes a finished night, in place of what was imported for it before. A night that was scheduled for that date and never started takes the results. ${ALL_OR_NOTHING}`,
    keys: ORGANISERS,
    upload: {
      mediaTypes,
      example: 'Date,Name,Wins,Losses,Bunkos\n2027-01-12,Dolores Vega,14,10,2\n',
    },
    answer: model(ImportedResults),
    refusals: ['wrong-game'],
  })
  importResults(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @Body() file: Buffer,
    @Query() query: ResultsImportQuery,
  ): Promise<ImportedResults> {
    return this.results.import(caller, season, file, query);
  }
}
