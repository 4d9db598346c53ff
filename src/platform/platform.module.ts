import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_PIPE, DiscoveryModule } from '@nestjs/core';
import { Database } from './database/database.js';
import { Prisma } from './database/prisma.js';
import { Discovery } from './discovery.js';
import { EventStore } from './event-store/event-store.js';
import { LiveFeed } from './event-store/live-feed.js';
import { UnitOfWork } from './event-store/unit-of-work.js';
import { FileReader } from './files/file-reader.js';
import { Addresses } from './http/addresses.js';
import { ModelPipe } from './http/parameter-models.js';
import { ProblemFilter } from './http/problem.filter.js';
import { Retries } from './idempotency/retries.js';
import { JobRunner } from './jobs/job-runner.js';
import { Settings } from './settings.js';
import { Clock } from './time/clock.js';

const SERVICES = [
  Addresses,
  Discovery,
  Prisma,
  EventStore,
  LiveFeed,
  UnitOfWork,
  Retries,
  JobRunner,
  FileReader,
];

@Module({})
export class PlatformModule {
  /** Whoever opened the database closes it, once the application has stopped. */
  static on(database: Database, settings: Settings, clock: Clock): DynamicModule {
    return {
      module: PlatformModule,
      global: true,
      imports: [DiscoveryModule],
      providers: [
        { provide: Database, useValue: database },
        { provide: Settings, useValue: settings },
        { provide: Clock, useValue: clock },
        { provide: APP_FILTER, useClass: ProblemFilter },
        { provide: APP_PIPE, useClass: ModelPipe },
        ...SERVICES,
      ],
      exports: [Database, Settings, Clock, ...SERVICES],
    };
  }
}
