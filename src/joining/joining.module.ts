import { Module } from '@nestjs/common';
import { deletable, ownerFinder } from '../access/owners.js';
import { JoinRequestsController } from './join-requests.controller.js';
import { JoinRequestsService } from './join-requests.service.js';

@Module({
  controllers: [JoinRequestsController],
  providers: [
    JoinRequestsService,
    ownerFinder(
      'request',
      deletable((prisma, id) => prisma.joinRequest.findUnique({ where: { id } })),
    ),
  ],
})
export class JoiningModule {}
