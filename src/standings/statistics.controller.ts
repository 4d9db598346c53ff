import { Controller, Get, Param, Query } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, MEMBERS, SPECTATORS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { GameQuery, Records, Statistics, StatisticsQuery } from './statistics.dto.js';
import { StatisticsService } from './statistics.service.js';

@Controller('v1')
export class StatisticsController {
  constructor(private readonly statistics: StatisticsService) {}

  @Get('players/:player/statistics')
  @Route({
    summary: "Read a player's nights, streaks, partners, opponents and luck",
    keys: MEMBERS,
    answer: model(Statistics),
  })
  readStatistics(
    @CurrentCaller() { club }: ClubCaller,
    @Param('player') player: string,
    @Query() query: StatisticsQuery,
  ): Promise<Statistics> {
    return this.statistics.ofPlayer(club, player, query);
  }

  @Get('seasons/:season/standings/players/:player')
  @Route({
    summary: "Read the statistics behind a row of a season's standings",
    description: 'Someone who is not in the standings is not found.',
    keys: SPECTATORS,
    answer: model(Statistics),
  })
  readSeasonStatistics(
    @CurrentCaller() { club }: ClubCaller,
    @Param('season') seasonId: string,
    @Param('player') player: string,
  ): Promise<Statistics> {
    return this.statistics.ofListedPlayer(club, seasonId, player);
  }

  @Get('seasons/:season/standings/records')
  @Route({ summary: "Read a season's records", keys: SPECTATORS, answer: model(Records) })
  readSeasonRecords(
    @CurrentCaller() { club }: ClubCaller,
    @Param('season') seasonId: string,
  ): Promise<Records> {
    return this.statistics.records(club, { seasonId });
  }

  @Get('clubs/:club/records')
  @Route({
    summary: "Read a club's all-time records in one game",
    keys: MEMBERS,
    answer: model(Records),
  })
  readClubRecords(
    @CurrentCaller() { club }: ClubCaller,
    @Query() query: GameQuery,
  ): Promise<Records> {
    return this.statistics.records(club, query);
  }
}
