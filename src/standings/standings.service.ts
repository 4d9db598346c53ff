import { Injectable } from '@nestjs/common';
import type { ClubFacts } from '../access/caller.js';
import { type Game, gameOf, standingFields } from '../games/list.js';
import { type Page, slicePage } from '../platform/http/paging.js';
import { invalid } from '../platform/http/problem.js';
import { inSlices } from '../platform/time/slices.js';
import { Roster } from '../players/roster.js';
import type { League } from './league.js';
import { Leagues } from './leagues.js';
import type { Scoring } from './marks.js';
import type {
  AllTimeQuery,
  RankHistory,
  RowsQuery,
  Standing,
  Standings,
  StandingsQuery,
} from './standings.dto.js';
import { rankHistoryOf, standingsOf } from './table.js';

export interface WholeTable {
  readonly game: Game;
  readonly rankBy: readonly string[];
  readonly scoring: Scoring;
  readonly items: Standing[];
}

@Injectable()
export class StandingsService {
  constructor(
    private readonly leagues: Leagues,
    private readonly roster: Roster,
  ) {}

  async wholeTable(
    club: ClubFacts,
    seasonId: string,
    asOf?: string,
    order?: string[],
  ): Promise<WholeTable> {
    const league = rankedBy(await this.leagues.ofSeason(club, seasonId, asOf), order);
    const { rankBy, scoring } = league.method;
    return {
      game: league.game,
      rankBy,
      scoring,
      items: await inSlices(standingsOf(league)),
    };
  }

  async ofNight(club: ClubFacts, nightId: string, query: RowsQuery): Promise<Standings> {
    return this.show(club, await this.leagues.ofNight(club, nightId), query);
  }

  async ofSeason(club: ClubFacts, seasonId: string, query: StandingsQuery): Promise<Standings> {
    return this.show(club, await this.leagues.ofSeason(club, seasonId, query.asOf), query);
  }

  async ofAllTime(club: ClubFacts, query: AllTimeQuery): Promise<Standings> {
    return this.show(club, await this.leagues.ofAllTime(club, query), query);
  }

  async history(club: ClubFacts, seasonId: string, query: StandingsQuery): Promise<RankHistory> {
    const league = rankedBy(await this.leagues.ofSeason(club, seasonId, query.asOf), query.rankBy);
    return {
      nights: league.nights.map(({ nightId, startsAt }) => ({ nightId, startsAt })),
      ...(await this.select(club, await inSlices(rankHistoryOf(league)), query)),
    };
  }

  private async show(club: ClubFacts, given: League, query: RowsQuery): Promise<Standings> {
    const league = rankedBy(given, query.rankBy);
    const page = await this.select(club, await inSlices(standingsOf(league)), query);
    return { game: league.game, rankBy: league.method.rankBy, ...page };
  }

  private async select<Row extends { playerId: string }>(
    club: ClubFacts,
    rows: Row[],
    query: RowsQuery,
  ): Promise<Page<Row>> {
    const wanted = query.playerId && (await this.roster.checkOne(club, query.playerId));
    return slicePage(wanted ? rows.filter(({ playerId }) => playerId === wanted) : rows, query);
  }
}

function rankedBy(league: League, rankBy: readonly string[] | undefined): League {
  if (!rankBy) return league;
  const fields = standingFields(gameOf(league), league.method.scoring.figures);
  if (rankBy.some((field) => !fields.includes(field)))
    throw invalid('/rankBy', `In this game the fields are ${fields.join(', ')}.`);
  return { ...league, method: { ...league.method, rankBy } };
}
