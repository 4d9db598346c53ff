import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import type { Attempt } from '../games/attempts.js';
import { model } from '../http/models.js';
import { type Page, PageQuery, pageOf } from '../http/paging.js';
import { Attempting, type Written } from '../http/retries.js';
import { ORGANISERS, SPECTATORS } from '../http/roles.js';
import { Route } from '../http/route.js';
import { Admitted, type Visit } from '../http/visit.js';
import { NewSeason, Season, SeasonChanges } from './seasons.dto.js';
import { SeasonsService } from './seasons.service.js';

@Controller('v1')
export class SeasonsController {
  constructor(private readonly seasons: SeasonsService) {}

  @Post('clubs/:club/seasons')
  @Route({
    summary: 'Make a season',
    keys: ORGANISERS,
    example: { name: '2027', startsOn: '2027-01-01', endsOn: '2027-12-31' },
    status: 201,
    answer: model(Season),
  })
  makeSeason(
    @Admitted() visit: Visit,
    @Body() season: NewSeason,
    @Attempting() attempt?: Attempt,
  ): Promise<Written<Season>> {
    return this.seasons.make(visit, season, attempt);
  }

  @Get('clubs/:club/seasons')
  @Route({
    summary: "List a club's seasons, earliest first",
    keys: SPECTATORS,
    answer: pageOf(model(Season)),
  })
  listSeasons(@Admitted() visit: Visit, @Query() query: PageQuery): Promise<Page<Season>> {
    return this.seasons.list(visit, query);
  }

  @Get('seasons/:season')
  @Route({ summary: 'Read a season', keys: SPECTATORS, answer: model(Season) })
  readSeason(@Admitted() visit: Visit, @Param('season') id: string): Promise<Season> {
    return this.seasons.read(visit, id);
  }

  @Patch('seasons/:season')
  @Route({
    summary: 'Change a season',
    description: 'Each field that is given is replaced whole.',
    keys: ORGANISERS,
    example: { ranking: { minNights: 3 } },
    answer: model(Season),
    refusals: ['season-in-use'],
  })
  changeSeason(
    @Admitted() visit: Visit,
    @Param('season') id: string,
    @Body() changes: SeasonChanges,
  ): Promise<Season> {
    return this.seasons.change(visit, id, changes);
  }
}
