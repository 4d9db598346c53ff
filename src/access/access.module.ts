import { Global, Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessGuard } from './access.guard.js';
import { Duties } from './duties.js';
import { KeyLookup } from './key-lookup.js';
import { KeysController } from './keys.controller.js';
import { KeysService } from './keys.service.js';
import { LargeBodies } from './large-bodies.js';
import { Owners, ownerFinder } from './owners.js';
import { RateLimits } from './rate-limits.js';

@Global()
@Module({
  controllers: [KeysController],
  providers: [
    { provide: APP_GUARD, useExisting: AccessGuard },
    AccessGuard,
    Duties,
    KeyLookup,
    KeysService,
    LargeBodies,
    Owners,
    RateLimits,
    ownerFinder('key', (prisma, id) =>
      prisma.key.findUnique({ where: { id }, select: { clubId: true } }),
    ),
  ],
  exports: [Duties, KeysService, Owners],
})
export class AccessModule {}
