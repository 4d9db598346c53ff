import { type DynamicModule, Module } from '@nestjs/common';
import { AccessModule } from './access/access.module.js';
import { ClubsModule } from './clubs/clubs.module.js';
import { BunkoModule } from './games/bunko/api/bunko.module.js';
import { TableroModule } from './games/tablero/api/tablero.module.js';
import { MoneyModule } from './money/money.module.js';
import { OperationsModule } from './operations/operations.module.js';
import { PagesModule } from './pages/pages.module.js';
import type { Database } from './platform/database/database.js';
import { DatabaseModule } from './platform/database/database.module.js';
import { EventStoreModule } from './platform/event-store/event-store.module.js';
import { HttpModule } from './platform/http/http.module.js';
import type { Settings } from './platform/settings.js';
import { SeasonsModule } from './seasons/seasons.module.js';
import { StandingsModule } from './standings/standings.module.js';

@Module({
  imports: [
    EventStoreModule,
    HttpModule,
    AccessModule,
    ClubsModule,
    SeasonsModule,
    BunkoModule,
    TableroModule,
    StandingsModule,
    MoneyModule,
    PagesModule,
    OperationsModule,
  ],
})
export class AppModule {
  static on(database: Database, settings: Settings): DynamicModule {
    return { module: AppModule, imports: [DatabaseModule.on(database, settings)] };
  }
}
