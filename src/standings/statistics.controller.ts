import { Controller, Get, Param, Query } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, MEMBERS, SPECTATORS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { AsJson, StandingsCache } from './standings-cache.js';
import { GameQuery, Records, Statistics, StatisticsQuery } from './statistics.dto.js';
import { StatisticsService } from './statistics.service.js';

@Controller('v1')
export class StatisticsController {
  constructor(
    private readonly cache: StandingsCache,
    private readonly statistics: StatisticsService,
  ) {}

  @Get('players/:player/statistics')
  @Route({
    summary: "Read a player's nights, streaks, partners, opponents and luck",
    keys: MEMBERS,
    answer: model(Statistics),
  })
  @AsJson()
  readStatistics(
    @CurrentCaller() { club }: ClubCaller,
    @Param('player') player: string,
    @Query() query: StatisticsQuery,
  ): Promise<string> {
    return this.cache.read(club, ['ofPlayer', player, query], () =>
      this.statistics.ofPlayer(club, player, query),
    );
  }

  @Get('seasons/:season/standings/players/:player')
  @Route({
    summary: "Read the statistics behind a row of a season's standings",
    description: 'Someone who is not in the standings is not found.',
    keys: SPECTATORS,
    answer: model(Statistics),
  })
  @AsJson()
  readSeasonStatistics(
    @CurrentCaller() { club }: ClubCaller,
    @Param('season') seasonId: string,
    @Param('player') player: string,
  ): Promise<string> {
    return this.cache.read(club, ['ofListedPlayer', seasonId, player], () =>
      this.statistics.ofListedPlayer(club, seasonId, player),
    );
  }

  @Get('seasons/:season/standings/records')
  @Route({ summary: "Read a season's records", keys: SPECTATORS, answer: model(Records) })
  @AsJson()
  readSeasonRecords(
    @CurrentCaller() { club }: ClubCaller,
    @Param('season') seasonId: string,
  ): Promise<string> {
    return this.cache.read(club, ['records', { seasonId }], () =>
      this.statistics.records(club, { seasonId }),
    );
  }

  @Get('clubs/:club/records')
  @Route({
    summary: "Read a club's all-time records in one game",
    keys: MEMBERS,
    answer: model(Records),
  })
  @AsJson()
  readClubRecords(
    @CurrentCaller() { club }: ClubCaller,
    @Query() query: GameQuery,
  ): Promise<string> {
    return this.cache.read(club, ['records', query], () => this.statistics.records(club, query));
  }
}
