import { Controller, Get, Param, Query } from '@nestjs/common';
import { model } from '../http/models.js';
import { NIGHT_SPECTATORS, SPECTATORS } from '../http/roles.js';
import { Route } from '../http/route.js';
import { Admitted, type Visit } from '../http/visit.js';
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
  constructor(private readonly standings: StandingsService) {}

  @Get('seasons/:season/standings')
  @Route({
    summary: "Read a season's standings",
    description:
      'They count every settled round and every match that is over, also in a night that is still being played. Only people with a result are listed.',
    keys: SPECTATORS,
    answer: model(Standings),
  })
  readStandings(
    @Admitted() { club }: Visit,
    @Param('season') seasonId: string,
    @Query() query: StandingsQuery,
  ): Promise<Standings> {
    return this.standings.ofSeason(club, seasonId, query);
  }

  @Get('seasons/:season/standings/history')
  @Route({
    summary: "Read each player's rank after each night of a season",
    keys: SPECTATORS,
    answer: model(RankHistory),
  })
  readRankHistory(
    @Admitted() { club }: Visit,
    @Param('season') seasonId: string,
    @Query() query: StandingsQuery,
  ): Promise<RankHistory> {
    return this.standings.history(club, seasonId, query);
  }

  @Get('nights/:night/standings')
  @Route({
    summary: 'Read the table of one night',
    description:
      "Everyone with a result is ranked by the season's `rankBy`, even if the night is not counted.",
    keys: NIGHT_SPECTATORS,
    answer: model(Standings),
  })
  readNightStandings(
    @Admitted() { club }: Visit,
    @Param('night') nightId: string,
    @Query() query: RowsQuery,
  ): Promise<Standings> {
    return this.standings.ofNight(club, nightId, query);
  }

  @Get('clubs/:club/standings')
  @Route({
    summary: "Read a club's all-time table for one game",
    description:
      "It counts every season, in the game's default order. No season's `ranking` applies.",
    keys: SPECTATORS,
    answer: model(Standings),
  })
  readAllTimeStandings(
    @Admitted() { club }: Visit,
    @Query() query: AllTimeQuery,
  ): Promise<Standings> {
    return this.standings.ofAllTime(club, query);
  }
}
