import { Module } from '@nestjs/common';
import { ownerFinder } from '../access/owners.js';
import { CalendarController } from './calendar/calendar.controller.js';
import { CalendarService } from './calendar/calendar.service.js';
import { GameRegistry } from './game-registry.js';
import { HostAddresses } from './host-addresses.js';
import { HostSwapsService } from './host-swaps.service.js';
import { NightEventsController } from './night-events.controller.js';
import { NightRecords } from './night-records.js';
import { NightViews } from './night-views.js';
import { NightsController } from './nights.controller.js';
import { NightsService } from './nights.service.js';

@Module({
  controllers: [NightsController, NightEventsController, CalendarController],
  providers: [
    ownerFinder('night', (prisma, id) =>
      prisma.night.findUnique({ where: { id } }).season({ select: { clubId: true, game: true } }),
    ),
    CalendarService,
    GameRegistry,
    HostAddresses,
    HostSwapsService,
    NightRecords,
    NightViews,
    NightsService,
  ],
  exports: [NightViews],
})
export class NightsModule {}
