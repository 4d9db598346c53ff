import { Module } from '@nestjs/common';
import { ownerFinder } from '../access/owners.js';
import { JoinRequestsController } from './join-requests.controller.js';
import { JoinRequestsService } from './join-requests.service.js';

@Module({
  controllers: [JoinRequestsController],
  providers: [
    JoinRequestsService,
    ownerFinder('request', (prisma, id) => prisma.joinRequest.findUnique({ where: { id } }), {
      deletable: true,
    }),
  ],
})
export class JoiningModule {}
