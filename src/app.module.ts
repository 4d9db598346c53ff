import { type DynamicModule, Module } from '@nestjs/common';
import { AccessModule } from './access/access.module.js';
import { AttendanceModule } from './attendance/attendance.module.js';
import { ClubsModule } from './clubs/clubs.module.js';
import { ConventionsModule } from './conventions/conventions.module.js';
import { FeedsModule } from './feeds/feeds.module.js';
import { BunkoModule } from './games/bunko/api/bunko.module.js';
import { TableroModule } from './games/tablero/api/tablero.module.js';
import { HistoryModule } from './history/history.module.js';
import { JoiningModule } from './joining/joining.module.js';
import { MoneyModule } from './money/money.module.js';
import { NightsModule } from './nights/nights.module.js';
import { NotificationsModule } from './notifications/notifications.module.js';
import { OperationsModule } from './operations/operations.module.js';
import { PagesModule } from './pages/pages.module.js';
import { Database } from './platform/database/database.js';
import { PlatformModule } from './platform/platform.module.js';
import { Settings } from './platform/settings.js';
import { Clock } from './platform/time/clock.js';
import { PlayersModule } from './players/players.module.js';
import { SchedulesModule } from './schedules/schedules.module.js';
import { SeasonsModule } from './seasons/seasons.module.js';
import { SignInModule } from './sign-in/sign-in.module.js';
import { StandingsModule } from './standings/standings.module.js';

@Module({
  imports: [
    AccessModule,
    ConventionsModule,
    FeedsModule,
    ClubsModule,
    PlayersModule,
    JoiningModule,
    SeasonsModule,
    NightsModule,
    SchedulesModule,
    AttendanceModule,
    StandingsModule,
    MoneyModule,
    HistoryModule,
    NotificationsModule,
    SignInModule,
    PagesModule,
    OperationsModule,
    BunkoModule,
    TableroModule,
  ],
})
export class AppModule {
  static on(database: Database, settings: Settings, clock: Clock): DynamicModule {
    return { module: AppModule, imports: [PlatformModule.on(database, settings, clock)] };
  }
}
