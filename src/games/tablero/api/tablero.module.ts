import { Module } from '@nestjs/common';
import { ownerFinder } from '../../../access/owners.js';
import { AttendanceModule } from '../../../attendance/attendance.module.js';
import { NightsModule } from '../../../nights/nights.module.js';
import { ActionsService } from './actions.service.js';
import { MatchActionsController } from './match-actions.controller.js';
import { MatchViews } from './match-views.js';
import { MatchesController } from './matches.controller.js';
import { PairingService } from './pairing.service.js';
import { RoundRobinController } from './round-robin.controller.js';
import { RoundRobinService } from './round-robin.service.js';
import { TableroPlay } from './tablero-play.js';
import { TableroStreams } from './tablero-streams.js';

@Module({
  imports: [AttendanceModule, NightsModule],
  controllers: [MatchesController, MatchActionsController, RoundRobinController],
  providers: [
    ownerFinder('match', (prisma, id) =>
      prisma.match
        .findUnique({ where: { id } })
        .night()
        .season({ select: { clubId: true, game: true } }),
    ),

    MatchViews,
    PairingService,
    ActionsService,
    RoundRobinService,
    TableroPlay,
    TableroStreams,
  ],
})
export class TableroModule {}
