import { Module } from '@nestjs/common';
import { ownerFinder } from '../access/owners.js';
import { NightsModule } from '../nights/nights.module.js';
import { ScheduleRecords } from './schedule-records.js';
import { SchedulesController } from './schedules.controller.js';
import { SchedulesService } from './schedules.service.js';

@Module({
  imports: [NightsModule],
  controllers: [SchedulesController],
  providers: [
    ownerFinder('schedule', (prisma, id) =>
      prisma.schedule.findUnique({ where: { id } }).season({ select: { clubId: true } }),
    ),
    ScheduleRecords,
    SchedulesService,
  ],
})
export class SchedulesModule {}
