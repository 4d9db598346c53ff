import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module.js';
import { BunkoModule } from '../games/bunko/api/bunko.module.js';
import { ResultsImportService } from '../games/bunko/spreadsheets/results-import.service.js';
import { RollsExport } from '../games/bunko/spreadsheets/rolls-export.js';
import { SheetsExport } from '../games/bunko/spreadsheets/sheets-export.js';
import { RosterImportService } from '../players/spreadsheets/roster-import.service.js';
import { StandingsExport } from '../standings/standings-export.js';
import { StandingsModule } from '../standings/standings.module.js';
import { ExportsController } from './exports/exports.controller.js';
import { ImportsController } from './imports/imports.controller.js';

@Module({
  imports: [ClubsModule, BunkoModule, StandingsModule],
  controllers: [ImportsController, ExportsController],
  providers: [
    ResultsImportService,
    RosterImportService,
    RollsExport,
    SheetsExport,
    StandingsExport,
  ],
})
export class SpreadsheetsModule {}
