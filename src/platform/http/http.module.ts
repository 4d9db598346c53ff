import { Global, Module } from '@nestjs/common';
import { APP_FILTER, APP_PIPE } from '@nestjs/core';
import { EventFeeds } from '../../feeds/event-feeds.js';
import { HealthController } from '../../operations/health.controller.js';
import { Retries } from '../idempotency/retries.js';
import { ModelPipe } from './models.js';
import { ProblemFilter } from './problem.filter.js';

@Global()
@Module({
  controllers: [HealthController],
  providers: [
    { provide: APP_FILTER, useClass: ProblemFilter },
    { provide: APP_PIPE, useClass: ModelPipe },
    EventFeeds,
    Retries,
  ],
  exports: [EventFeeds, Retries],
})
export class HttpModule {}
