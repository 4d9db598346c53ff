import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module.js';
import { StandingsModule } from '../standings/standings.module.js';
import { PrizesController } from './prizes.controller.js';
import { PrizesService } from './prizes.service.js';

@Module({
  imports: [ClubsModule, StandingsModule],
  controllers: [PrizesController],
  providers: [PrizesService],
})
export class MoneyModule {}
