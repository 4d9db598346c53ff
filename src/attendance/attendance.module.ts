import { Module } from '@nestjs/common';
import { AttendanceController } from './attendance.controller.js';
import { Attendance } from './attendance.js';
import { RsvpRecords } from './rsvp-records.js';
import { RsvpsService } from './rsvps.service.js';

@Module({
  controllers: [AttendanceController],
  providers: [Attendance, RsvpRecords, RsvpsService],
  exports: [Attendance],
})
export class AttendanceModule {}
