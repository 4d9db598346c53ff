import { Injectable } from '@nestjs/common';
import type { ClubFacts } from '../access/caller.js';
import { Problem, invalid } from '../platform/http/problem.js';
import { inSlices } from '../platform/time/slices.js';
import { Roster } from '../players/roster.js';
import type { League } from './league.js';
import { Leagues } from './leagues.js';
import { recordsOf } from './records.js';
import { Results } from './results.js';
import type { Records, Statistics, StatisticsQuery } from './statistics.dto.js';
import { statisticsOf } from './statistics.js';

@Injectable()
export class StatisticsService {
  constructor(
    private readonly leagues: Leagues,
    private readonly results: Results,
    private readonly roster: Roster,
  ) {}

  async ofPlayer(club: ClubFacts, player: string, query: StatisticsQuery): Promise<Statistics> {
    const playerId = await this.roster.checkOne(club, player);
    const league = await this.leagueFor(club, query);
    const nightIds = league.nights
      .filter(({ results }) => results.some((result) => result.playerId === playerId))
      .map(({ nightId }) => nightId);
    const meetings = await this.results.meetings(club, league.game, nightIds, playerId);
    return inSlices(statisticsOf(league, meetings, playerId));
  }

  /** The public may not read the roster, so it learns nothing of someone who is not in the table. */
  async ofListedPlayer(club: ClubFacts, seasonId: string, player: string): Promise<Statistics> {
    const statistics = await this.ofPlayer(club, player, { seasonId });
    if (statistics.standing) return statistics;
    throw new Problem('not-found', 'This player has no result in this season yet.');
  }

  async records(club: ClubFacts, query: StatisticsQuery): Promise<Records> {
    const league = await this.leagueFor(club, query);
    const nightIds = league.nights.map(({ nightId }) => nightId);
    const meetings = await this.results.meetings(club, league.game, nightIds);
    return { game: league.game, items: await inSlices(recordsOf(league, meetings)) };
  }

  private async leagueFor(club: ClubFacts, { seasonId, game }: StatisticsQuery): Promise<League> {
    if (seasonId === undefined) return this.leagues.ofAllTime(club, { game });
    const league = await this.leagues.ofSeason(club, seasonId);
    if (game !== undefined && game !== league.game)
      throw invalid('/game', `The season is one of ${league.game}. Leave out game or seasonId.`);
    return league;
  }
}
