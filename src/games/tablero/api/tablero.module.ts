import { Module } from '@nestjs/common';
import { ownerFinder } from '../../../access/owners.js';
import { AttendanceModule } from '../../../attendance/attendance.module.js';
import { NightsModule } from '../../../nights/nights.module.js';
import { ActionsService } from './actions.service.js';
import { KnockOutRecords } from './knock-out-records.js';
import { KnockOutController } from './knock-out.controller.js';
import { KnockOutService } from './knock-out.service.js';
import { MatchActionsController } from './match-actions.controller.js';
import { MatchKeysController } from './match-keys.controller.js';
import { MatchViews } from './match-views.js';
import { MatchesController } from './matches.controller.js';
import { NightLocks } from './night-locks.js';
import { PairingService } from './pairing.service.js';
import { RoundRobinController } from './round-robin.controller.js';
import { RoundRobinService } from './round-robin.service.js';
import { TableroPlay } from './tablero-play.js';
import { TableroStreams } from './tablero-streams.js';

@Module({
  imports: [AttendanceModule, NightsModule],
  controllers: [
    MatchesController,
    MatchActionsController,
    MatchKeysController,
    RoundRobinController,
    KnockOutController,
  ],
  providers: [
    ownerFinder('match', (prisma, id) =>
      prisma.match
        .findUnique({ where: { id } })
        .night()
        .season({ select: { clubId: true, game: true } }),
    ),

    KnockOutRecords,
    KnockOutService,
    MatchViews,
    NightLocks,
    PairingService,
    ActionsService,
    RoundRobinService,
    TableroPlay,
    TableroStreams,
  ],
})
export class TableroModule {}
