import { Global, Module } from '@nestjs/common';
import { ownerFinder } from '../access/owners.js';
import { PlayerKeysController } from './player-keys.controller.js';
import { PlayerKeys } from './player-keys.js';
import { PlayerRecords } from './player-records.js';
import { PlayersController } from './players.controller.js';
import { PlayersService } from './players.service.js';
import { Roster } from './roster.js';
import { RosterExport } from './spreadsheets/roster-export.js';
import { RosterFilesController } from './spreadsheets/roster-files.controller.js';
import { RosterImportService } from './spreadsheets/roster-import.service.js';

@Global()
@Module({
  controllers: [PlayersController, PlayerKeysController, RosterFilesController],
  providers: [
    ownerFinder('player', (prisma, id) =>
      prisma.player.findUnique({ where: { id }, select: { clubId: true } }),
    ),
    PlayerKeys,
    PlayerRecords,
    PlayersService,
    Roster,
    RosterExport,
    RosterImportService,
  ],
  exports: [Roster],
})
export class PlayersModule {}
