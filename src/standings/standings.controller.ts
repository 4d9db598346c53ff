import { Controller, Get, Param, Query } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, NIGHT_SPECTATORS, SPECTATORS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { AsJson, StandingsCache } from './standings-cache.js';
import {
  AllTimeQuery,
  RankHistory,
  RowsQuery,
  Standings,
  StandingsQuery,
} from './standings.dto.js';
import { StandingsService } from './standings.service.js';

@Controller('v1')
export class StandingsController {
  constructor(
    private readonly cache: StandingsCache,
    private readonly standings: StandingsService,
  ) {}

  @Get('seasons/:season/standings')
  @Route({
    summary: "Read a season's standings",
    description:
      'They count every settled round and every match that is over, also in a night that is still being played. Only people with a result are listed.',
    keys: SPECTATORS,
    answer: model(Standings),
  })
  @AsJson()
  readStandings(
    @CurrentCaller() { club }: ClubCaller,
    @Param('season') seasonId: string,
    @Query() query: StandingsQuery,
  ): Promise<string> {
    return this.cache.read(club, ['ofSeason', seasonId, query], () =>
      this.standings.ofSeason(club, seasonId, query),
    );
  }

  @Get('seasons/:season/standings/history')
  @Route({
    summary: "Read each player's rank after each night of a season",
    keys: SPECTATORS,
    answer: model(RankHistory),
  })
  @AsJson()
  readRankHistory(
    @CurrentCaller() { club }: ClubCaller,
    @Param('season') seasonId: string,
    @Query() query: StandingsQuery,
  ): Promise<string> {
    return this.cache.read(club, ['history', seasonId, query], () =>
      this.standings.history(club, seasonId, query),
    );
  }

  @Get('nights/:night/standings')
  @Route({
    summary: 'Read the table of one night',
    description:
      "Everyone with a result is ranked by the season's `rankBy`, even if the night is not counted. A knock-out ranks by how far each got.",
    keys: NIGHT_SPECTATORS,
    answer: model(Standings),
  })
  @AsJson()
  readNightStandings(
    @CurrentCaller() { club }: ClubCaller,
    @Param('night') nightId: string,
    @Query() query: RowsQuery,
  ): Promise<string> {
    return this.cache.read(club, ['ofNight', nightId, query], () =>
      this.standings.ofNight(club, nightId, query),
    );
  }

  @Get('clubs/:club/standings')
  @Route({
    summary: "Read a club's all-time table for one game",
    description:
      "It counts every season, in the game's default order. No season's `ranking` applies.",
    keys: SPECTATORS,
    answer: model(Standings),
  })
  @AsJson()
  readAllTimeStandings(
    @CurrentCaller() { club }: ClubCaller,
    @Query() query: AllTimeQuery,
  ): Promise<string> {
    return this.cache.read(club, ['ofAllTime', query], () => this.standings.ofAllTime(club, query));
  }
}
