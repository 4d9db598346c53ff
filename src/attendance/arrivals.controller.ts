import { Body, Controller, Delete, Get, Param, Put, Query } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, DOOR_KEEPERS, NAME_READERS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { type Page, PageQuery, pageOf } from '../platform/http/paging.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Idempotency } from '../platform/idempotency/retries.js';
import { ArrivalsService } from './arrivals.service.js';
import { Arrival, NewArrival } from './rsvps.dto.js';

@Controller('v1/nights/:night/arrivals')
export class ArrivalsController {
  constructor(private readonly arrivals: ArrivalsService) {}

  @Get()
  @Route({
    summary: 'List who has been ticked as here',
    keys: NAME_READERS,
    answer: pageOf(model(Arrival)),
  })
  listArrivals(@Param('night') night: string, @Query() query: PageQuery): Promise<Page<Arrival>> {
    return this.arrivals.list(night, query);
  }

  @Put(':player')
  @Route({
    summary: 'Tick a player as here',
    description:
      'A start with `arrived` seats those who are ticked. After the start, seat her as a latecomer too.',
    keys: DOOR_KEEPERS,
    example: {},
    answer: model(Arrival),
    refusals: ['night-cancelled', 'already-started', 'player-erased'],
  })
  markArrived(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Param('player') player: string,
    @Body() arrival: NewArrival,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Arrival> {
    return this.arrivals.tick(caller, night, player, arrival, idempotencyKey);
  }

  @Delete(':player')
  @Route({ summary: 'Take back a tick of arrival', keys: DOOR_KEEPERS, answer: model(Arrival) })
  markNotArrived(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Param('player') player: string,
  ): Promise<Arrival> {
    return this.arrivals.untick(caller, night, player);
  }
}
