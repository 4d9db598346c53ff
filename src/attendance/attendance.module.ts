import { Module } from '@nestjs/common';
import { ArrivalsController } from './arrivals.controller.js';
import { ArrivalsService } from './arrivals.service.js';
import { AttendanceController } from './attendance.controller.js';
import { Attendance } from './attendance.js';
import { AttentionController } from './attention.controller.js';
import { AttentionService } from './attention.service.js';
import { OpenSeatsService } from './open-seats.service.js';
import { Reminders } from './reminders.js';
import { RsvpRecords } from './rsvp-records.js';
import { RsvpsService } from './rsvps.service.js';

@Module({
  controllers: [AttendanceController, ArrivalsController, AttentionController],
  providers: [
    ArrivalsService,
    Attendance,
    AttentionService,
    OpenSeatsService,
    Reminders,
    RsvpRecords,
    RsvpsService,
  ],
  exports: [Reminders, Attendance],
})
export class AttendanceModule {}
