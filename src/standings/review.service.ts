import { Injectable } from '@nestjs/common';
import type { ClubFacts } from '../access/caller.js';
import { Prisma } from '../platform/database/prisma.js';
import { type Page, type PageQuery, slicePage } from '../platform/http/paging.js';
import { Clock } from '../platform/time/clock.js';
import { inSlices } from '../platform/time/slices.js';
import { dayOf, readDate } from '../platform/time/times.js';
import { Roster } from '../players/roster.js';
import { winnersOf } from './honours.js';
import { Leagues } from './leagues.js';
import { Results } from './results.js';
import type { Review, ReviewQuery, SeasonChampions } from './review.dto.js';
import { reviewOf } from './review.js';
import { standingsOf } from './table.js';

type EndedSeasons = Page<{ id: string; name: string }>;

@Injectable()
export class ReviewService {
  constructor(
    private readonly clock: Clock,
    private readonly leagues: Leagues,
    private readonly prisma: Prisma,
    private readonly results: Results,
    private readonly roster: Roster,
  ) {}

  async ofSeason(club: ClubFacts, seasonId: string, query: ReviewQuery): Promise<Review> {
    const playerId = query.playerId && (await this.roster.checkOne(club, query.playerId));
    const league = await this.leagues.ofSeason(club, seasonId);
    const nightIds = league.nights.map(({ nightId }) => nightId);
    const meetings = await this.results.meetings(club, league.game, nightIds);
    return { seasonId, ...(await inSlices(reviewOf(league, meetings, playerId))) };
  }

  /** Those whose last day is over on the club's calendar, newest first. */
  async endedSeasons(club: ClubFacts, query: PageQuery): Promise<EndedSeasons> {
    const today = readDate(dayOf(this.clock.now(), club.timeZone));
    const seasons = await this.prisma.season.findMany({
      where: { clubId: club.id, endsOn: { lt: today } },
      orderBy: [{ endsOn: 'desc' }, { startsOn: 'desc' }, { id: 'asc' }],
      select: { id: true, name: true },
    });
    return slicePage(seasons, query);
  }

  async champions(club: ClubFacts, seasons: EndedSeasons): Promise<Page<SeasonChampions>> {
    const items: SeasonChampions[] = [];
    for (const { id, name } of seasons.items) {
      const league = await this.leagues.ofSeason(club, id);
      const winners = winnersOf(await inSlices(standingsOf(league)));
      items.push({ seasonId: id, name, game: league.game, winners });
    }
    return { ...seasons, items };
  }
}
