import { type DynamicModule, Module } from '@nestjs/common';
import { AccessModule } from './access/access.module.js';
import { ClubsModule } from './clubs/clubs.module.js';
import type { Database } from './database/database.js';
import { DatabaseModule } from './database/database.module.js';
import { EventStoreModule } from './event-store/event-store.module.js';
import { HttpModule } from './http/http.module.js';
import { MatchesModule } from './matches/matches.module.js';
import { NightsModule } from './nights/nights.module.js';
import { PagesModule } from './pages/pages.module.js';
import { PrizesModule } from './prizes/prizes.module.js';
import { SeasonsModule } from './seasons/seasons.module.js';
import type { Settings } from './settings.js';
import { SpreadsheetsModule } from './spreadsheets/spreadsheets.module.js';
import { StandingsModule } from './standings/standings.module.js';
import { UpkeepModule } from './upkeep/upkeep.module.js';

@Module({
  imports: [
    EventStoreModule,
    HttpModule,
    AccessModule,
    ClubsModule,
    SeasonsModule,
    NightsModule,
    MatchesModule,
    StandingsModule,
    PrizesModule,
    SpreadsheetsModule,
    PagesModule,
    UpkeepModule,
  ],
})
export class AppModule {
  static on(database: Database, settings: Settings): DynamicModule {
    return { module: AppModule, imports: [DatabaseModule.on(database, settings)] };
  }
}
