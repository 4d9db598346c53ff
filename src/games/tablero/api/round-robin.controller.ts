import { Body, Controller, Delete, Get, Param, Post } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, ORGANISERS, SPECTATORS } from '../../../access/caller.js';
import { Route } from '../../../access/route.js';
import { model } from '../../../platform/http/models.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { Idempotency, type Written } from '../../../platform/idempotency/retries.js';
import { NewRoundRobin, RoundRobin } from './round-robin.dto.js';
import { RoundRobinService } from './round-robin.service.js';

@Controller('v1/nights/:night/round-robin')
export class RoundRobinController {
  constructor(private readonly roundRobins: RoundRobinService) {}

  @Post()
  @Route({
    summary: 'Plan a Tablero night in which everyone meets everyone once',
    description:
      'It makes no matches, and does not start the night. Pair each fixture in `next` as a board comes free.',
    keys: ORGANISERS,
    duties: ['host'],
    game: 'tablero',
    example: {},
    status: 201,
    answer: model(RoundRobin),
    refusals: [
      'night-not-playing',
      'already-planned',
      'too-few-players',
      'too-many-players',
      'player-erased',
    ],
  })
  planRoundRobin(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') nightId: string,
    @Body() plan: NewRoundRobin,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<RoundRobin>> {
    return this.roundRobins.plan(caller, nightId, plan, idempotencyKey);
  }

  @Get()
  @Route({
    summary: "Read a night's round robin, and who plays next",
    description: 'Its lists are empty if the night has none.',
    keys: SPECTATORS,
    game: 'tablero',
    answer: model(RoundRobin),
  })
  readRoundRobin(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') nightId: string,
  ): Promise<RoundRobin> {
    return this.roundRobins.read(caller, nightId);
  }

  @Delete()
  @Route({
    summary: "Withdraw a night's round robin",
    description:
      'Its matches stay, and count in the next one. Withdraw it and plan again when someone comes late or goes home.',
    keys: ORGANISERS,
    duties: ['host'],
    game: 'tablero',
    answer: model(RoundRobin),
    refusals: ['night-not-playing'],
  })
  withdrawRoundRobin(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') nightId: string,
  ): Promise<RoundRobin> {
    return this.roundRobins.withdraw(caller, nightId);
  }
}
