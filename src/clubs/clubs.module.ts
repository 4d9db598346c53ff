import { Global, Module } from '@nestjs/common';
import { ClubEvents } from './club-events.js';
import { ClubsController } from './clubs.controller.js';
import { ClubsService } from './clubs.service.js';

@Global()
@Module({
  controllers: [ClubsController],
  providers: [ClubsService, ClubEvents],
  exports: [ClubEvents],
})
export class ClubsModule {}
