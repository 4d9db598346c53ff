import { Module } from '@nestjs/common';
import { AccessModule } from '../../../access/access.module.js';
import { AttendanceModule } from '../../../attendance/attendance.module.js';
import { NightsModule } from '../../../nights/nights.module.js';
import { StandingsModule } from '../../../standings/standings.module.js';
import { BunkoFilesController } from '../spreadsheets/bunko-files.controller.js';
import { ResultsImportService } from '../spreadsheets/results-import.service.js';
import { RollsExport } from '../spreadsheets/rolls-export.js';
import { SheetsExport } from '../spreadsheets/sheets-export.js';
import { BunkoNights } from './bunko-nights.js';
import { BunkoPlay } from './bunko-play.js';
import { LateTapsController } from './late-taps.controller.js';
import { LateTapsService } from './late-taps.service.js';
import { RollsController } from './rolls.controller.js';
import { RollsService } from './rolls.service.js';
import { RoomController } from './room.controller.js';
import { RoomService } from './room.service.js';
import { RoundsController } from './rounds.controller.js';
import { RoundsService } from './rounds.service.js';
import { SheetsController } from './sheets.controller.js';
import { SheetsService } from './sheets.service.js';
import { TableKeysService } from './table-keys.service.js';
import { TablesController } from './tables.controller.js';
import { TablesService } from './tables.service.js';
import { TravellingDiceController } from './travelling-dice.controller.js';
import { TravellingDiceService } from './travelling-dice.service.js';

@Module({
  imports: [AccessModule, AttendanceModule, NightsModule, StandingsModule],
  controllers: [
    RoomController,
    RoundsController,
    RollsController,
    TablesController,
    LateTapsController,
    SheetsController,
    TravellingDiceController,
    BunkoFilesController,
  ],
  providers: [
    BunkoNights,
    BunkoPlay,
    LateTapsService,
    RollsService,
    RoomService,
    RoundsService,
    SheetsService,
    TableKeysService,
    TablesService,
    TravellingDiceService,
    ResultsImportService,
    RollsExport,
    SheetsExport,
  ],
  exports: [BunkoNights, SheetsService],
})
export class BunkoModule {}
