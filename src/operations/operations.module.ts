import { Module } from '@nestjs/common';
import { AttendanceModule } from '../attendance/attendance.module.js';
import { ClubsModule } from '../clubs/clubs.module.js';
import { SchedulesModule } from '../schedules/schedules.module.js';
import { AddressController } from './address.controller.js';
import { Auditor } from './auditor.js';
import { ClubExport } from './club-files/club-export.js';
import { ClubFilesController } from './club-files/club-files.controller.js';
import { ClubImport } from './club-files/club-import.js';
import { DailyBackups } from './daily-backups.js';
import { HealthController } from './health.controller.js';
import { Metrics } from './metrics.js';
import { Pruning } from './pruning.js';
import { UpkeepController } from './upkeep.controller.js';

@Module({
  imports: [AttendanceModule, ClubsModule, SchedulesModule],
  controllers: [AddressController, ClubFilesController, HealthController, UpkeepController],
  providers: [Auditor, ClubExport, ClubImport, DailyBackups, Metrics, Pruning],
})
export class OperationsModule {}
