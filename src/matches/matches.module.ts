import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module.js';
import { SeasonsModule } from '../seasons/seasons.module.js';
import { MatchActionsController } from './match-actions.controller.js';
import { MatchViews } from './match-views.js';
import { MatchesController } from './matches.controller.js';
import { PairingService } from './pairing.service.js';
import { PlayService } from './play.service.js';
import { RoundRobinController } from './round-robin.controller.js';
import { RoundRobinService } from './round-robin.service.js';
import { TableroReferee } from './tablero-referee.js';
import { TableroStreams } from './tablero-streams.js';

@Module({
  imports: [ClubsModule, SeasonsModule],
  controllers: [MatchesController, MatchActionsController, RoundRobinController],
  providers: [
    MatchViews,
    PairingService,
    PlayService,
    RoundRobinService,
    TableroReferee,
    TableroStreams,
  ],
})
export class MatchesModule {}
