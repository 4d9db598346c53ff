import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module.js';
import { NightsModule } from '../nights/nights.module.js';
import { StandingsModule } from '../standings/standings.module.js';
import { ExportsController } from './exports/exports.controller.js';
import { RollsExport } from './exports/rolls-export.js';
import { SheetsExport } from './exports/sheets-export.js';
import { StandingsExport } from './exports/standings-export.js';
import { ImportsController } from './imports/imports.controller.js';
import { ResultsImportService } from './imports/results-import.service.js';
import { RosterImportService } from './imports/roster-import.service.js';

@Module({
  imports: [ClubsModule, NightsModule, StandingsModule],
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
