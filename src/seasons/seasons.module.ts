import { Module } from '@nestjs/common';
import { ownerFinder } from '../access/owners.js';
import { SeasonDeletionService } from './season-deletion.service.js';
import { SeasonsController } from './seasons.controller.js';
import { SeasonsService } from './seasons.service.js';

@Module({
  controllers: [SeasonsController],
  providers: [
    ownerFinder(
      'season',
      (prisma, id) => prisma.season.findUnique({ where: { id }, select: { clubId: true } }),
      { deletable: true },
    ),
    SeasonDeletionService,
    SeasonsService,
  ],
  exports: [SeasonsService],
})
export class SeasonsModule {}
