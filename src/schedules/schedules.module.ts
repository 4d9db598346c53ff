import { Module } from '@nestjs/common';
import { NightsModule } from '../nights/nights.module.js';
import { ScheduleRecords } from './schedule-records.js';
import { SchedulesController } from './schedules.controller.js';
import { SchedulesService } from './schedules.service.js';

@Module({
  imports: [NightsModule],
  controllers: [SchedulesController],
  providers: [ScheduleRecords, SchedulesService],
})
export class SchedulesModule {}
