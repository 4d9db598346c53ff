import { Injectable } from '@nestjs/common';
import type { ClubFacts } from '../access/caller.js';
import { DEFAULT_GAME, GAMES, type Game, gameOf } from '../games/list.js';
import type { Prisma as Generated } from '../platform/database/generated/client.js';
import { Prisma } from '../platform/database/prisma.js';
import { notFound } from '../platform/http/problem.js';
import { eachInSlices } from '../platform/time/slices.js';
import { START, showStart, startsBy } from '../platform/time/starts.js';
import type { Ranking } from '../seasons/seasons.dto.js';
import { type League, type PlayedNight, peopleCalled } from './league.js';
import { Results } from './results.js';

interface Scope {
  readonly game: Game;
  readonly ranking: Ranking;
  /** Latest first. */
  readonly seasons: readonly { rules: unknown }[];
  readonly where: Generated.NightWhereInput;
}

/** Gathers the results of a night, of a season, or of all time. */
@Injectable()
export class Leagues {
  constructor(
    private readonly prisma: Prisma,
    private readonly results: Results,
  ) {}

  /** Of its season's ranking only the order applies, and it need not be counted there. */
  async ofNight(club: ClubFacts, id: string): Promise<League> {
    const season = await this.prisma.night.findUniqueOrThrow({ where: { id } }).season();
    const { rankBy } = season.ranking as Ranking;
    const league = await this.gather(club, {
      game: season.game as Game,
      ranking: { rankBy },
      seasons: [season],
      where: { id },
    });
    const { scorebook } = gameOf(season);
    const order = (scorebook.nightOrder ?? []).filter((mark) =>
      league.nights[0]?.results.some(({ marks }) => marks[mark]),
    );
    if (order.length === 0) return league;
    const places = order.map((name) => ({ name, heading: () => name }));
    const scoring = { ...scorebook, figures: [...league.method.scoring.figures, ...places] };
    return { ...league, method: { scoring, rankBy: order } };
  }

  async ofSeason(club: ClubFacts, id: string, asOf?: string): Promise<League> {
    const season = await this.prisma.season.findUnique({ where: { id } });
    if (season?.clubId !== club.id) throw notFound('such season');
    const [game, ranking] = [season.game as Game, season.ranking as Ranking];
    return this.gather(club, {
      game,
      ranking,
      seasons: [season],
      where: countedIn(club, [id], asOf),
    });
  }

  /** Without a game, it is the first of the games that the club has a season of. */
  async ofAllTime(
    club: ClubFacts,
    { game, asOf, minNights }: { game?: Game; asOf?: string; minNights?: number },
  ): Promise<League> {
    const seasons = await this.prisma.season.findMany({
      where: { clubId: club.id },
      orderBy: [{ startsOn: 'desc' }, { id: 'asc' }],
      select: { id: true, game: true, rules: true },
    });
    const idsOf = (game: Game): string[] =>
      seasons.filter((season) => season.game === game).map(({ id }) => id);
    game ??= GAMES.find((each) => idsOf(each).length > 0) ?? DEFAULT_GAME;
    const where = countedIn(club, idsOf(game), asOf);
    const own = seasons.filter((season) => season.game === game);
    return this.gather(club, { game, ranking: { minNights }, seasons: own, where });
  }

  private async gather(club: ClubFacts, { game, ranking, seasons, where }: Scope): Promise<League> {
    const nights = await this.prisma.night.findMany({
      where,
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
      select: { id: true, seasonId: true, ...START },
    });
    const nightIds = nights.map(({ id }) => id);
    const results = await this.results.of(club, game, nightIds);
    const figures = await this.results.figures(game, seasons, [...results.keys()]);
    const roster = await this.prisma.player.findMany({
      where: { clubId: club.id },
      select: { id: true, name: true, substitute: true },
    });
    const players = new Map(roster.map((player) => [player.id, player]));
    const played: PlayedNight[] = [];
    await eachInSlices(nights, ({ id, seasonId, ...start }) => {
      const own = results.get(id);
      if (own)
        played.push({
          nightId: id,
          seasonId,
          startsAt: showStart(start, club.timeZone),
          results: own,
        });
    });

    return {
      game,
      ...peopleCalled((id) => players.get(id)?.name ?? null),
      method: {
        scoring: { ...gameOf({ game }).scorebook, figures },
        rankBy: ranking.rankBy ?? gameOf({ game }).defaultRankBy,
        minNights: ranking.minNights,
        bestNights: ranking.bestNights,
        isUnranked: (id) => ranking.substitutes === 'unranked' && !!players.get(id)?.substitute,
      },
      nights: played,
    };
  }
}

/** `asOf` is the last day that counts, on the club's calendar. */
function countedIn(
  { timeZone: zone }: ClubFacts,
  seasonIds: string[],
  asOf?: string,
): Scope['where'] {
  return { seasonId: { in: seasonIds }, counted: true, ...(asOf && startsBy(asOf, zone)) };
}
