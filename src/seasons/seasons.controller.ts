import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, ORGANISERS, SPECTATORS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { type Page, PageQuery, pageOf } from '../platform/http/paging.js';
import { DryRunQuery } from '../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Idempotency, type Written } from '../platform/idempotency/retries.js';
import { SeasonDeletionService } from './season-deletion.service.js';
import { NewSeason, SavedSeason, Season, SeasonChanges } from './seasons.dto.js';
import { SeasonsService } from './seasons.service.js';

@Controller('v1')
export class SeasonsController {
  constructor(
    private readonly seasons: SeasonsService,
    private readonly deletion: SeasonDeletionService,
  ) {}

  @Post('clubs/:club/seasons')
  @Route({
    summary: 'Make a season',
    keys: ORGANISERS,
    example: { name: '2027', startsOn: '2027-01-01', endsOn: '2027-12-31' },
    status: 201,
    answer: model(Season),
  })
  makeSeason(
    @CurrentCaller() caller: ClubCaller,
    @Body() season: NewSeason,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<Season>> {
    return this.seasons.make(caller, season, idempotencyKey);
  }

  @Get('clubs/:club/seasons')
  @Route({
    summary: "List a club's seasons, earliest first",
    keys: SPECTATORS,
    answer: pageOf(model(Season)),
  })
  listSeasons(
    @CurrentCaller() caller: ClubCaller,
    @Query() query: PageQuery,
  ): Promise<Page<Season>> {
    return this.seasons.list(caller, query);
  }

  @Get('seasons/:season')
  @Route({ summary: 'Read a season', keys: SPECTATORS, answer: model(Season) })
  readSeason(@CurrentCaller() caller: ClubCaller, @Param('season') id: string): Promise<Season> {
    return this.seasons.read(caller, id);
  }

  @Patch('seasons/:season')
  @Route({
    summary: 'Change a season',
    description:
      'Each field that is given is replaced whole. Shortening it cancels the nights that it leaves out.',
    keys: ORGANISERS,
    example: { ranking: { minNights: 3 } },
    answer: model(SavedSeason),
    refusals: ['season-in-use'],
  })
  changeSeason(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') id: string,
    @Body() changes: SeasonChanges,
    @Query() { dryRun = false }: DryRunQuery,
  ): Promise<SavedSeason> {
    return this.seasons.change(caller, id, changes, dryRun);
  }

  @Delete('seasons/:season')
  @Route({
    summary: 'Delete a season, with its nights',
    description: 'Only while no night of it has started and no money is recorded in it.',
    keys: ORGANISERS,
    status: 204,
    answer: null,
    refusals: ['season-in-use'],
  })
  deleteSeason(@CurrentCaller() caller: ClubCaller, @Param('season') id: string): Promise<void> {
    return this.deletion.delete(caller, id);
  }
}
