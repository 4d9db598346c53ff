import { Global, Module } from '@nestjs/common';
import { PlayerRecords } from './player-records.js';
import { PlayersController } from './players.controller.js';
import { PlayersService } from './players.service.js';
import { Roster } from './roster.js';
import { RosterFilesController } from './spreadsheets/roster-files.controller.js';
import { RosterImportService } from './spreadsheets/roster-import.service.js';

@Global()
@Module({
  controllers: [PlayersController, RosterFilesController],
  providers: [PlayerRecords, PlayersService, Roster, RosterImportService],
  exports: [PlayerRecords, Roster],
})
export class PlayersModule {}
