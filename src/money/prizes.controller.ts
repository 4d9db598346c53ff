import { Body, Controller, Delete, Get, Param, Put } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, MEMBERS, ORGANISERS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { uuid } from '../platform/http/shapes.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Idempotency } from '../platform/idempotency/retries.js';
import { Draw, Prizes, RollOff } from './prizes.dto.js';
import { PrizesService } from './prizes.service.js';

@Controller('v1/nights/:night/prizes')
export class PrizesController {
  constructor(private readonly prizes: PrizesService) {}

  @Get()
  @Route({
    summary: "Read a night's pot, and who wins what",
    description:
      'Until the night is finished, they are the prizes as they stand. After that, the first read makes and records any draw that is still open.',
    keys: [...MEMBERS, 'viewer'],
    answer: model(Prizes),
  })
  readPrizes(@CurrentCaller() caller: ClubCaller, @Param('night') night: string): Promise<Prizes> {
    return this.prizes.read(caller, night);
  }

  @Put(':prize/roll-off')
  @Route({
    summary: 'Record who won the roll-off for a tied prize',
    description: 'It holds only while exactly the same people are level.',
    keys: ORGANISERS,
    example: { winnerId: uuid.example },
    answer: model(Prizes),
    refusals: ['not-level'],
  })
  recordRollOff(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Param('prize') prize: number,
    @Body() rollOff: RollOff,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Prizes> {
    return this.prizes.recordRollOff(caller, night, prize, rollOff, idempotencyKey);
  }

  @Delete(':prize/roll-off')
  @Route({
    summary: 'Withdraw a roll-off, so that the prize is split again',
    keys: ORGANISERS,
    answer: model(Prizes),
  })
  withdrawRollOff(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Param('prize') prize: number,
  ): Promise<Prizes> {
    return this.prizes.withdrawRollOff(caller, night, prize);
  }

  @Put(':prize/draw')
  @Route({
    summary: 'Draw a prize before the night ends, or record a name drawn from a hat',
    description: 'The server never draws over a winner who stands. A `winnerId` replaces her.',
    keys: ORGANISERS,
    example: {},
    answer: model(Prizes),
    refusals: ['not-a-draw', 'nobody-eligible', 'not-level'],
  })
  recordDraw(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Param('prize') prize: number,
    @Body() draw: Draw,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Prizes> {
    return this.prizes.recordDraw(caller, night, prize, draw, idempotencyKey);
  }
}
