import { Module } from '@nestjs/common';
import { NightsModule } from '../nights/nights.module.js';
import { ImportsController } from './imports/imports.controller.js';
import { ResultsImportService } from './imports/results-import.service.js';
import { RosterImportService } from './imports/roster-import.service.js';

@Module({
  imports: [NightsModule],
  controllers: [ImportsController],
  providers: [ResultsImportService, RosterImportService],
})
export class SpreadsheetsModule {}
