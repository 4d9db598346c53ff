import { Module } from '@nestjs/common';
import { PlayersController } from '../players/players.controller.js';
import { PlayersService } from '../players/players.service.js';
import { Roster } from '../players/roster.js';
import { RosterFilesController } from '../players/spreadsheets/roster-files.controller.js';
import { RosterImportService } from '../players/spreadsheets/roster-import.service.js';
import { ClubsController } from './clubs.controller.js';
import { ClubsService } from './clubs.service.js';

@Module({
  controllers: [ClubsController, PlayersController, RosterFilesController],
  providers: [ClubsService, PlayersService, Roster, RosterImportService],
  exports: [Roster],
})
export class ClubsModule {}
