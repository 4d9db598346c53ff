import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, DOOR_KEEPERS, NAME_READERS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { type Page, PageQuery, pageOf } from '../platform/http/paging.js';
import { DryRunQuery } from '../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Idempotency } from '../platform/idempotency/retries.js';
import { ArrivalsService } from './arrivals.service.js';
import { Arrival, NewArrival } from './rsvps.dto.js';
import { WalkIn } from './walk-ins.dto.js';

@Controller('v1/nights/:night')
export class ArrivalsController {
  constructor(private readonly arrivals: ArrivalsService) {}

  @Get('arrivals')
  @Route({
    summary: 'List who has been ticked as here',
    keys: NAME_READERS,
    answer: pageOf(model(Arrival)),
  })
  listArrivals(@Param('night') night: string, @Query() query: PageQuery): Promise<Page<Arrival>> {
    return this.arrivals.list(night, query);
  }

  @Put('arrivals/:player')
  @Route({
    summary: 'Tick a player as here',
    description:
      'A start with `arrived` seats those who are ticked. After the start, seat her as a latecomer too.',
    keys: DOOR_KEEPERS,
    duties: ['host'],
    example: {},
    answer: model(Arrival),
    refusals: ['night-cancelled', 'already-started', 'player-erased'],
  })
  markArrived(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Param('player') player: string,
    @Body() arrival: NewArrival,
    @Query() { dryRun }: DryRunQuery,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Arrival> {
    return dryRun
      ? this.arrivals.tryTick(caller, night, player, arrival)
      : this.arrivals.tick(caller, night, player, arrival, idempotencyKey);
  }

  @Post('walk-ins')
  @Route({
    summary: 'Tick someone as here by her name',
    description:
      'She is the player of that name, whatever its case and accents, or else a new substitute. So two doors that add her make one player.',
    keys: DOOR_KEEPERS,
    duties: ['host'],
    example: { name: 'Wanda Walker' },
    answer: model(Arrival),
    refusals: ['night-cancelled', 'already-started', 'club-full'],
  })
  addWalkIn(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Body() walkIn: WalkIn,
    @Query() { dryRun }: DryRunQuery,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Arrival> {
    return dryRun
      ? this.arrivals.tryWalkIn(caller, night, walkIn)
      : this.arrivals.addWalkIn(caller, night, walkIn, idempotencyKey);
  }

  @Delete('arrivals/:player')
  @Route({
    summary: 'Take back a tick of arrival',
    description: 'In a Bunko night that is being played, she also leaves it.',
    refusals: ['too-few-players'],
    keys: DOOR_KEEPERS,
    duties: ['host'],
    answer: model(Arrival),
  })
  markNotArrived(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Param('player') player: string,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Arrival> {
    return this.arrivals.untick(caller, night, player, idempotencyKey);
  }
}
