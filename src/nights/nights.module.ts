import { Module } from '@nestjs/common';
import { ownerFinder } from '../access/owners.js';
import { CalendarController } from './calendar/calendar.controller.js';
import { CalendarService } from './calendar/calendar.service.js';
import { GameRegistry } from './game-registry.js';
import { HostAddresses } from './host-addresses.js';
import { HostKeys } from './host-keys.js';
import { HostSwapsService } from './host-swaps.service.js';
import { NightEventsController } from './night-events.controller.js';
import { NightRecords } from './night-records.js';
import { NightViews } from './night-views.js';
import { NightWordsController } from './night-words.controller.js';
import { NightsController } from './nights.controller.js';
import { NightsService } from './nights.service.js';

@Module({
  controllers: [NightWordsController, NightsController, NightEventsController, CalendarController],
  providers: [
    ownerFinder('night', async (prisma, id) => {
      const night = await prisma.night.findUnique({
        where: { id },
        select: {
          season: { select: { clubId: true, game: true } },
          progress: { select: { status: true } },
        },
      });
      // Once it has started, its season cannot be deleted, and rolls need no look-up.
      return night && { ...night.season, deletable: night.progress === null };
    }),
    CalendarService,
    GameRegistry,
    HostAddresses,
    HostKeys,
    HostSwapsService,
    NightRecords,
    NightViews,
    NightsService,
  ],
  exports: [NightViews],
})
export class NightsModule {}
