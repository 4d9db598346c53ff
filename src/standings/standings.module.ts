import { Module } from '@nestjs/common';
import { Leagues } from './leagues.js';
import { ResultsExport } from './results-export.js';
import { Results } from './results.js';
import { ReviewController } from './review.controller.js';
import { ReviewService } from './review.service.js';
import { StandingsCache } from './standings-cache.js';
import { StandingsExportController } from './standings-export.controller.js';
import { StandingsExport } from './standings-export.js';
import { StandingsController } from './standings.controller.js';
import { StandingsService } from './standings.service.js';
import { StatisticsController } from './statistics.controller.js';
import { StatisticsService } from './statistics.service.js';

@Module({
  controllers: [
    ReviewController,
    StandingsController,
    StandingsExportController,
    StatisticsController,
  ],
  providers: [
    StandingsCache,
    Leagues,
    Results,
    ResultsExport,
    ReviewService,
    StandingsExport,
    StandingsService,
    StatisticsService,
  ],
  exports: [StandingsCache, Results, ResultsExport, StandingsService],
})
export class StandingsModule {}
