import { Module } from '@nestjs/common';
import { NightCorrections } from './corrections.js';
import { HistoryController } from './history.controller.js';
import { HistoryService } from './history.service.js';

@Module({ controllers: [HistoryController], providers: [HistoryService, NightCorrections] })
export class HistoryModule {}
