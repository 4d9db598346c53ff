import { Controller, Get, Param, Query } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, SPECTATORS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { PageQuery, pageOf } from '../platform/http/paging.js';
import { Review, ReviewQuery, SeasonChampions } from './review.dto.js';
import { ReviewService } from './review.service.js';
import { AsJson, StandingsCache } from './standings-cache.js';

@Controller('v1')
export class ReviewController {
  constructor(
    private readonly cache: StandingsCache,
    private readonly reviews: ReviewService,
  ) {}

  @Get('seasons/:season/review')
  @Route({
    summary: 'Read a season in review',
    description:
      'An honour lists all who are level for it, and nobody if the results do not show one. Paper cards show no luck and no partnership.',
    keys: SPECTATORS,
    answer: model(Review),
  })
  @AsJson()
  readReview(
    @CurrentCaller() { club }: ClubCaller,
    @Param('season') seasonId: string,
    @Query() query: ReviewQuery,
  ): Promise<string> {
    return this.cache.read(club, ['review', seasonId, query], () =>
      this.reviews.ofSeason(club, seasonId, query),
    );
  }

  @Get('clubs/:club/champions')
  @Route({
    summary: 'List the winners of each season that has ended, newest first',
    keys: SPECTATORS,
    answer: pageOf(model(SeasonChampions)),
  })
  @AsJson()
  async listChampions(
    @CurrentCaller() { club }: ClubCaller,
    @Query() query: PageQuery,
  ): Promise<string> {
    // No result changes when a season ends or is renamed, so the seasons are part of the question.
    const seasons = await this.reviews.endedSeasons(club, query);
    return this.cache.read(club, ['champions', seasons], () =>
      this.reviews.champions(club, seasons),
    );
  }
}
