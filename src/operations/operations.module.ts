import { Module } from '@nestjs/common';
import { Auditor } from './auditor.js';
import { UpkeepController } from './upkeep.controller.js';

@Module({ controllers: [UpkeepController], providers: [Auditor] })
export class OperationsModule {}
