import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, ORGANISERS, SPECTATORS } from '../../../access/caller.js';
import { Route } from '../../../access/route.js';
import { model } from '../../../platform/http/models.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { Idempotency, type Written } from '../../../platform/idempotency/retries.js';
import { KnockOut, NewKnockOut, NewWithdrawal } from './knock-out.dto.js';
import { KnockOutService } from './knock-out.service.js';
import { MatchPlayers } from './matches.dto.js';

@Controller('v1/nights/:night/knock-out')
export class KnockOutController {
  constructor(private readonly knockOuts: KnockOutService) {}

  @Post()
  @Route({
    summary: 'Plan a Tablero night in which the loser of each match is out',
    description:
      'It makes no matches, and does not start the night. Pair each fixture in `next` as a board comes free.',
    keys: ORGANISERS,
    duties: ['host'],
    game: 'tablero',
    example: { players: Object.values(model(MatchPlayers).example) },
    status: 201,
    answer: model(KnockOut),
    refusals: ['night-not-playing', 'already-planned', 'player-erased'],
  })
  planKnockOut(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') nightId: string,
    @Body() plan: NewKnockOut,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<KnockOut>> {
    return this.knockOuts.plan(caller, nightId, plan, idempotencyKey);
  }

  @Get()
  @Route({
    summary: "Read a night's bracket, and who plays next",
    description: 'Its lists are empty if the night has no knock-out.',
    keys: SPECTATORS,
    game: 'tablero',
    answer: model(KnockOut),
  })
  readKnockOut(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') nightId: string,
  ): Promise<KnockOut> {
    return this.knockOuts.read(caller, nightId);
  }

  @Delete()
  @Route({
    summary: "Withdraw a night's knock-out",
    description: 'Its matches stay, and count in the next one wherever the same two meet.',
    keys: ORGANISERS,
    duties: ['host'],
    game: 'tablero',
    answer: model(KnockOut),
    refusals: ['night-not-playing'],
  })
  withdrawKnockOut(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') nightId: string,
  ): Promise<KnockOut> {
    return this.knockOuts.withdraw(caller, nightId);
  }

  @Put('withdrawals/:player')
  @Route({
    summary: 'Withdraw a player from a knock-out',
    description:
      'Her results stand. Her next opponent has a walkover, which is no win or loss. If she played no match, she has no place.',
    keys: ORGANISERS,
    duties: ['host'],
    game: 'tablero',
    example: {},
    answer: model(KnockOut),
  })
  withdrawEntrant(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') nightId: string,
    @Param('player') player: string,
    @Body() _: NewWithdrawal,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<KnockOut> {
    return this.knockOuts.setWithdrawn(caller, nightId, player, true, idempotencyKey);
  }

  @Delete('withdrawals/:player')
  @Route({
    summary: 'Put a player who withdrew back into a knock-out',
    keys: ORGANISERS,
    duties: ['host'],
    game: 'tablero',
    answer: model(KnockOut),
  })
  reinstateEntrant(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') nightId: string,
    @Param('player') player: string,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<KnockOut> {
    return this.knockOuts.setWithdrawn(caller, nightId, player, false, idempotencyKey);
  }
}
