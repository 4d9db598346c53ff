import { Module } from '@nestjs/common';
import { Auditor } from './auditor.js';
import { HealthController } from './health.controller.js';
import { UpkeepController } from './upkeep.controller.js';

@Module({ controllers: [HealthController, UpkeepController], providers: [Auditor] })
export class OperationsModule {}
