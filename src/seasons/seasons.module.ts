import { Module } from '@nestjs/common';
import { ownerFinder } from '../access/owners.js';
import { SeasonDeletionService } from './season-deletion.service.js';
import { SeasonsController } from './seasons.controller.js';
import { SeasonsService } from './seasons.service.js';

@Module({
  controllers: [SeasonsController],
  providers: [
    ownerFinder('season', async (prisma, id) => {
      const finished = {
        where: { progress: { status: 'finished' } },
        select: { id: true },
        take: 1,
      };
      const select = { clubId: true, nights: finished };
      const season = await prisma.season.findUnique({ where: { id }, select });
      // A finish is never taken back, so a season that has one stays.
      return season && { clubId: season.clubId, deletable: season.nights.length === 0 };
    }),
    SeasonDeletionService,
    SeasonsService,
  ],
  exports: [SeasonsService],
})
export class SeasonsModule {}
