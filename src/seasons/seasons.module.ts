import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module.js';
import { Attendance } from './attendance.js';
import { NightEventsController } from './night-events.controller.js';
import { NightViews } from './night-views.js';
import { NightsController } from './nights.controller.js';
import { NightsService } from './nights.service.js';
import { Referees } from './referees.js';
import { SeasonsController } from './seasons.controller.js';
import { SeasonsService } from './seasons.service.js';

@Module({
  imports: [ClubsModule],
  controllers: [SeasonsController, NightsController, NightEventsController],
  providers: [Attendance, NightViews, NightsService, Referees, SeasonsService],
  exports: [Attendance, NightViews, Referees],
})
export class SeasonsModule {}
