import { Body, Controller, Delete, Get, Param, Post } from '@nestjs/common';
import type { Attempt } from '../games/attempts.js';
import { model } from '../http/models.js';
import { Attempting, type Written } from '../http/retries.js';
import { ORGANISERS, SPECTATORS } from '../http/roles.js';
import { Route } from '../http/route.js';
import { Admitted, type Visit } from '../http/visit.js';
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
    game: 'tablero',
    example: {},
    status: 201,
    answer: model(RoundRobin),
    refusals: ['night-not-playing', 'already-planned', 'too-few-players', 'too-many-players'],
  })
  planRoundRobin(
    @Admitted() visit: Visit,
    @Param('night') nightId: string,
    @Body() plan: NewRoundRobin,
    @Attempting() attempt?: Attempt,
  ): Promise<Written<RoundRobin>> {
    return this.roundRobins.plan(visit, nightId, plan, attempt);
  }

  @Get()
  @Route({
    summary: "Read a night's round robin, and who plays next",
    description: 'Its lists are empty if the night has none.',
    keys: SPECTATORS,
    game: 'tablero',
    answer: model(RoundRobin),
  })
  readRoundRobin(@Admitted() visit: Visit, @Param('night') nightId: string): Promise<RoundRobin> {
    return this.roundRobins.read(visit, nightId);
  }

  @Delete()
  @Route({
    summary: "Withdraw a night's round robin",
    description:
      'Its matches stay, and count in the next one. Withdraw it and plan again when someone comes late or goes home.',
    keys: ORGANISERS,
    game: 'tablero',
    answer: model(RoundRobin),
    refusals: ['night-not-playing'],
  })
  withdrawRoundRobin(
    @Admitted() visit: Visit,
    @Param('night') nightId: string,
  ): Promise<RoundRobin> {
    return this.roundRobins.withdraw(visit, nightId);
  }
}
