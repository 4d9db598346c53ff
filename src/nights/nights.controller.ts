import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import {
  type ClubCaller,
  CurrentCaller,
  NIGHT_SPECTATORS,
  ORGANISERS,
  SPECTATORS,
} from '../access/caller.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { type Page, pageOf } from '../platform/http/paging.js';
import { invalid } from '../platform/http/problem.js';
import { DryRunQuery } from '../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Idempotency, type Written } from '../platform/idempotency/retries.js';
import { Clock } from '../platform/time/clock.js';
import { GameRegistry } from './game-registry.js';
import { HostSwapsService } from './host-swaps.service.js';
import { NightViews, nightFilter } from './night-views.js';
import {
  Finish,
  FinishedNight,
  HostSwap,
  NewNight,
  Night,
  NightChanges,
  NightsQuery,
  SavedNight,
  SwappedNight,
} from './nights.dto.js';
import { NightsService } from './nights.service.js';

@Controller('v1')
export class NightsController {
  constructor(
    private readonly clock: Clock,
    private readonly nights: NightsService,
    private readonly hostSwaps: HostSwapsService,
    private readonly views: NightViews,
    private readonly games: GameRegistry,
  ) {}

  @Post('seasons/:season/nights')
  @Route({
    summary: 'Put a single night in a season',
    keys: ORGANISERS,
    example: { startsAt: '2027-01-12T19:00', location: '12 Maple Street' },
    status: 201,
    answer: model(SavedNight),
    refusals: ['player-erased', 'club-full'],
  })
  makeNight(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') seasonId: string,
    @Body() night: NewNight,
    @Query() { dryRun = false }: DryRunQuery,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<SavedNight>> {
    return this.nights.make(caller, seasonId, night, dryRun, idempotencyKey);
  }

  @Get('seasons/:season/nights')
  @Route({
    summary: "List a season's nights, earliest first",
    keys: SPECTATORS,
    answer: pageOf(model(Night)),
  })
  listNights(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') seasonId: string,
    @Query() query: NightsQuery,
  ): Promise<Page<Night>> {
    return this.views.list(
      caller,
      { seasonId, ...nightFilter(query, caller.club.timeZone, this.clock.now()) },
      query,
    );
  }

  @Get('clubs/:club/nights')
  @Route({
    summary: "List the nights of all a club's seasons, earliest first",
    description: 'The next date is `?from=today&status=scheduled&limit=1`.',
    keys: SPECTATORS,
    answer: pageOf(model(Night)),
  })
  listClubNights(
    @CurrentCaller() caller: ClubCaller,
    @Query() query: NightsQuery,
  ): Promise<Page<Night>> {
    const { id: clubId, timeZone } = caller.club;
    return this.views.list(
      caller,
      { season: { clubId }, ...nightFilter(query, timeZone, this.clock.now()) },
      query,
    );
  }

  @Get('nights/:night')
  @Route({ summary: 'Read a night', keys: NIGHT_SPECTATORS, answer: model(Night) })
  readNight(@CurrentCaller() caller: ClubCaller, @Param('night') id: string): Promise<Night> {
    return this.views.read(caller, id);
  }

  @Patch('nights/:night')
  @Route({
    summary: 'Move, cancel or otherwise change one night',
    description: 'A night that is moved keeps its length, unless `endsAt` is given too.',
    keys: ORGANISERS,
    example: { startsAt: '2027-01-19T19:00' },
    answer: model(SavedNight),
    refusals: ['already-started', 'player-erased'],
  })
  changeNight(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') id: string,
    @Body() changes: NightChanges,
    @Query() { dryRun = false }: DryRunQuery,
  ): Promise<SavedNight> {
    return this.nights.change(caller, id, changes, dryRun);
  }

  @Post('nights/:night/host-swap')
  @Route({
    summary: 'Let two nights exchange their hosts',
    description:
      'Both change or neither does. Each host takes her place with her. Send an `id`, or a repeat swaps them back.',
    keys: ORGANISERS,
    example: { nightId: '3f2b8c1e-6a4d-4e7b-9c55-0d1f2a3b4c5d' },
    answer: model(SwappedNight),
    refusals: ['already-started', 'night-cancelled'],
  })
  swapHosts(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') id: string,
    @Body() { nightId }: HostSwap,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<SwappedNight> {
    return this.hostSwaps.swap(caller, id, nightId, idempotencyKey);
  }

  @Post('nights/:night/finish')
  @Route({
    summary: 'Finish a night of either game',
    description:
      'A night may end early. This locks its last round; an organiser can still correct it. `warnings` says what is missing; with `dryRun` the night stays as it is.',
    keys: ORGANISERS,
    duties: ['host'],
    example: {},
    answer: model(FinishedNight),
    refusals: ['night-not-playing', 'round-not-settled'],
  })
  async finishNight(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') id: string,
    @Body() finish: Finish,
    @Query() { dryRun }: DryRunQuery,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<FinishedNight> {
    if (finish.force && finish.discardOpenRound)
      throw invalid('/force', 'Give force or discardOpenRound, not both.');
    const report = await this.games
      .of(caller)
      .finish(caller, id, finish, { dryRun, idempotencyKey });
    return { ...(await this.views.read(caller, id)), ...report };
  }
}
