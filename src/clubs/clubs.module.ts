import { Module } from '@nestjs/common';
import { ClubsController } from './clubs.controller.js';
import { ClubsService } from './clubs.service.js';
import { PlayersController } from './players.controller.js';
import { PlayersService } from './players.service.js';
import { Roster } from './roster.js';

@Module({
  controllers: [ClubsController, PlayersController],
  providers: [ClubsService, PlayersService, Roster],
  exports: [Roster],
})
export class ClubsModule {}
