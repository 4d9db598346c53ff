import { Module } from '@nestjs/common';
import { StandingsModule } from '../standings/standings.module.js';
import { MoneyRecords } from './money-records.js';
import { PaymentsController } from './payments.controller.js';
import { PaymentsService } from './payments.service.js';
import { PrizesController } from './prizes.controller.js';
import { PrizesService } from './prizes.service.js';

@Module({
  imports: [StandingsModule],
  controllers: [PrizesController, PaymentsController],
  providers: [MoneyRecords, PaymentsService, PrizesService],
})
export class MoneyModule {}
