import { Module } from '@nestjs/common';
import { AddressController } from './address.controller.js';
import { Auditor } from './auditor.js';
import { DailyBackups } from './daily-backups.js';
import { HealthController } from './health.controller.js';
import { Metrics } from './metrics.js';
import { Pruning } from './pruning.js';
import { UpkeepController } from './upkeep.controller.js';

@Module({
  controllers: [AddressController, HealthController, UpkeepController],
  providers: [Auditor, DailyBackups, Metrics, Pruning],
})
export class OperationsModule {}
