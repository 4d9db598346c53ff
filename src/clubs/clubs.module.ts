import { Module } from '@nestjs/common';
import { PlayersController } from '../players/players.controller.js';
import { PlayersService } from '../players/players.service.js';
import { Roster } from '../players/roster.js';
import { ClubsController } from './clubs.controller.js';
import { ClubsService } from './clubs.service.js';

@Module({
  controllers: [ClubsController, PlayersController],
  providers: [ClubsService, PlayersService, Roster],
  exports: [Roster],
})
export class ClubsModule {}
