import { Module } from '@nestjs/common';
import { Leagues } from './leagues.js';
import { Results } from './results.js';
import { StandingsCache } from './standings-cache.js';
import { StandingsExportController } from './standings-export.controller.js';
import { StandingsExport } from './standings-export.js';
import { StandingsController } from './standings.controller.js';
import { StandingsService } from './standings.service.js';
import { StatisticsController } from './statistics.controller.js';
import { StatisticsService } from './statistics.service.js';

@Module({
  controllers: [StandingsController, StandingsExportController, StatisticsController],
  providers: [
    StandingsCache,
    Leagues,
    Results,
    StandingsExport,
    StandingsService,
    StatisticsService,
  ],
  exports: [Results, StandingsService],
})
export class StandingsModule {}
