import { type DynamicModule, Module } from '@nestjs/common';
import { Settings } from '../settings.js';
import { Database } from './database.js';
import { Prisma } from './prisma.js';

@Module({})
export class DatabaseModule {
  /** Whoever opened the database closes it, once the application has stopped. */
  static on(database: Database, settings: Settings): DynamicModule {
    return {
      module: DatabaseModule,
      global: true,
      providers: [
        { provide: Database, useValue: database },
        { provide: Settings, useValue: settings },
        Prisma,
      ],
      exports: [Database, Settings, Prisma],
    };
  }
}
