import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module.js';
import { Leagues } from './leagues.js';
import { Results } from './results.js';
import { StandingsController } from './standings.controller.js';
import { StandingsService } from './standings.service.js';
import { StatisticsController } from './statistics.controller.js';
import { StatisticsService } from './statistics.service.js';

@Module({
  imports: [ClubsModule],
  controllers: [StandingsController, StatisticsController],
  providers: [Leagues, Results, StandingsService, StatisticsService],
  exports: [Results, StandingsService],
})
export class StandingsModule {}
