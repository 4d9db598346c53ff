import { Module } from '@nestjs/common';
import { ownerFinder } from '../access/owners.js';
import { ClubEvents } from './club-events.js';
import { ClubsController } from './clubs.controller.js';
import { ClubsService } from './clubs.service.js';

@Module({
  controllers: [ClubsController],
  providers: [
    ownerFinder('club', (prisma, id) =>
      prisma.club.findUnique({ where: { id } }).then((club) => club && { clubId: club.id }),
    ),
    ClubsService,
    ClubEvents,
  ],
  exports: [ClubsService],
})
export class ClubsModule {}
