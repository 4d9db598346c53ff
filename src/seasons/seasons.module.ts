import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module.js';
import { Attendance } from './attendance.js';
import { CalendarController } from './calendar/calendar.controller.js';
import { CalendarService } from './calendar/calendar.service.js';
import { NightEventsController } from './night-events.controller.js';
import { NightViews } from './night-views.js';
import { NightsController } from './nights.controller.js';
import { NightsService } from './nights.service.js';
import { Referees } from './referees.js';
import { AttendanceController } from './rsvps/attendance.controller.js';
import { PaymentsService } from './rsvps/payments.service.js';
import { RsvpsService } from './rsvps/rsvps.service.js';
import { SchedulesController } from './schedules/schedules.controller.js';
import { SchedulesService } from './schedules/schedules.service.js';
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
    Referees,
    RsvpsService,
    SchedulesService,
    SeasonsService,
  ],
  exports: [Attendance, NightViews, Referees],
})
export class SeasonsModule {}
