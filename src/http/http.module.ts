import { Global, Module } from '@nestjs/common';
import { APP_FILTER, APP_PIPE } from '@nestjs/core';
import { EventFeeds } from './event-feeds.js';
import { HealthController } from './health.controller.js';
import { ModelPipe } from './model.pipe.js';
import { ProblemFilter } from './problem.filter.js';
import { Retries } from './retries.js';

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
