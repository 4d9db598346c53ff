import { Module } from '@nestjs/common';
import { AttendanceController } from '../attendance/attendance.controller.js';
import { Attendance } from '../attendance/attendance.js';
import { RsvpsService } from '../attendance/rsvps.service.js';
import { ClubsModule } from '../clubs/clubs.module.js';
import { PaymentsService } from '../money/payments.service.js';
import { CalendarController } from '../nights/calendar/calendar.controller.js';
import { CalendarService } from '../nights/calendar/calendar.service.js';
import { GameRegistry } from '../nights/game-registry.js';
import { NightEventsController } from '../nights/night-events.controller.js';
import { NightViews } from '../nights/night-views.js';
import { NightsController } from '../nights/nights.controller.js';
import { NightsService } from '../nights/nights.service.js';
import { SchedulesController } from '../schedules/schedules.controller.js';
import { SchedulesService } from '../schedules/schedules.service.js';
import { SeasonsController } from './seasons.controller.js';
import { SeasonsService } from './seasons.service.js';

@Module({
  imports: [ClubsModule],
  controllers: [
    SeasonsController,
    SchedulesController,
    NightsController,
    NightEventsController,
    AttendanceController,
    CalendarController,
  ],
  providers: [
    Attendance,
    CalendarService,
    NightViews,
    NightsService,
    PaymentsService,
    GameRegistry,
    RsvpsService,
    SchedulesService,
    SeasonsService,
  ],
  exports: [Attendance, NightViews, GameRegistry],
})
export class SeasonsModule {}
