import { Module } from '@nestjs/common';
import { deletable, ownerFinder } from '../access/owners.js';
import { NightsModule } from '../nights/nights.module.js';
import { SeasonsModule } from '../seasons/seasons.module.js';
import { NextSeasonService } from './next-season.service.js';
import { Planner } from './planner.js';
import { ScheduleRecords } from './schedule-records.js';
import { SchedulesController } from './schedules.controller.js';
import { SchedulesService } from './schedules.service.js';
import { ShortenedSeasons } from './shortened-seasons.js';
import { WallClocks } from './wall-clocks.js';

@Module({
  imports: [NightsModule, SeasonsModule],
  controllers: [SchedulesController],
  providers: [
    ownerFinder(
      'schedule',
      deletable((prisma, id) =>
        prisma.schedule.findUnique({ where: { id } }).season({ select: { clubId: true } }),
      ),
    ),
    NextSeasonService,
    Planner,
    ScheduleRecords,
    SchedulesService,
    ShortenedSeasons,
    WallClocks,
  ],
  exports: [WallClocks],
})
export class SchedulesModule {}
