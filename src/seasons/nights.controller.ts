import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import type { Attempt } from '../games/attempts.js';
import { model } from '../http/models.js';
import { type Page, pageOf } from '../http/paging.js';
import { invalid } from '../http/problem.js';
import { Attempting, type Written } from '../http/retries.js';
import { NIGHT_SPECTATORS, ORGANISERS, SPECTATORS } from '../http/roles.js';
import { Route } from '../http/route.js';
import { Admitted, type Visit } from '../http/visit.js';
import { nightFilter } from './night-filter.js';
import { NightViews } from './night-views.js';
import { Finish, NewNight, Night, NightChanges, NightsQuery } from './nights.dto.js';
import { NightsService } from './nights.service.js';
import { Referees } from './referees.js';

@Controller('v1')
export class NightsController {
  constructor(
    private readonly nights: NightsService,
    private readonly views: NightViews,
    private readonly referees: Referees,
  ) {}

  @Post('seasons/:season/nights')
  @Route({
    summary: 'Put a single night in a season',
    keys: ORGANISERS,
    example: { startsAt: '2027-01-12T19:00', location: '12 Maple Street' },
    status: 201,
    answer: model(Night),
    refusals: ['player-erased'],
  })
  makeNight(
    @Admitted() visit: Visit,
    @Param('season') seasonId: string,
    @Body() night: NewNight,
    @Attempting() attempt?: Attempt,
  ): Promise<Written<Night>> {
    return this.nights.make(visit, seasonId, night, attempt);
  }

  @Get('seasons/:season/nights')
  @Route({
    summary: "List a season's nights, earliest first",
    keys: SPECTATORS,
    answer: pageOf(model(Night)),
  })
  listNights(
    @Admitted() visit: Visit,
    @Param('season') seasonId: string,
    @Query() query: NightsQuery,
  ): Promise<Page<Night>> {
    return this.views.list(visit, { seasonId, ...nightFilter(query, visit.club.timeZone) }, query);
  }

  @Get('clubs/:club/nights')
  @Route({
    summary: "List the nights of all a club's seasons, earliest first",
    description: 'The next date is `?from=today&status=scheduled&limit=1`.',
    keys: SPECTATORS,
    answer: pageOf(model(Night)),
  })
  listClubNights(@Admitted() visit: Visit, @Query() query: NightsQuery): Promise<Page<Night>> {
    const { id: clubId, timeZone } = visit.club;
    return this.views.list(visit, { season: { clubId }, ...nightFilter(query, timeZone) }, query);
  }

  @Get('nights/:night')
  @Route({ summary: 'Read a night', keys: NIGHT_SPECTATORS, answer: model(Night) })
  readNight(@Admitted() visit: Visit, @Param('night') id: string): Promise<Night> {
    return this.views.read(visit, id);
  }

  @Patch('nights/:night')
  @Route({
    summary: 'Move, cancel or otherwise change one night',
    description: 'A night that is moved keeps its length, unless `endsAt` is given too.',
    keys: ORGANISERS,
    example: { startsAt: '2027-01-19T19:00' },
    answer: model(Night),
    refusals: ['already-started', 'player-erased'],
  })
  changeNight(
    @Admitted() visit: Visit,
    @Param('night') id: string,
    @Body() changes: NightChanges,
  ): Promise<Night> {
    return this.nights.change(visit, id, changes);
  }

  @Post('nights/:night/finish')
  @Route({
    summary: 'Finish a night of either game',
    description:
      'A night may end early. This locks its last round; an organiser can still correct it.',
    keys: ORGANISERS,
    example: {},
    answer: model(Night),
    refusals: ['night-not-playing', 'round-not-settled'],
  })
  async finishNight(
    @Admitted() visit: Visit,
    @Param('night') id: string,
    @Body() finish: Finish,
    @Attempting() attempt?: Attempt,
  ): Promise<Night> {
    if (finish.force && finish.discardOpenRound)
      throw invalid('/force', 'Give force or discardOpenRound, not both.');
    await this.referees.of(visit).finish(visit, id, finish, attempt);
    return this.views.read(visit, id);
  }
}
