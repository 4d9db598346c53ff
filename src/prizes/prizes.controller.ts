import { Body, Controller, Delete, Get, Param, Put } from '@nestjs/common';
import type { Attempt } from '../games/attempts.js';
import { model } from '../http/models.js';
import { Attempting } from '../http/retries.js';
import { MEMBERS, ORGANISERS } from '../http/roles.js';
import { Route } from '../http/route.js';
import { uuid } from '../http/shapes.js';
import { Admitted, type Visit } from '../http/visit.js';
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
    keys: MEMBERS,
    answer: model(Prizes),
  })
  readPrizes(@Admitted() visit: Visit, @Param('night') night: string): Promise<Prizes> {
    return this.prizes.read(visit, night);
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
    @Admitted() visit: Visit,
    @Param('night') night: string,
    @Param('prize') prize: number,
    @Body() rollOff: RollOff,
    @Attempting() attempt?: Attempt,
  ): Promise<Prizes> {
    return this.prizes.recordRollOff(visit, night, prize, rollOff, attempt);
  }

  @Delete(':prize/roll-off')
  @Route({
    summary: 'Withdraw a roll-off, so that the prize is split again',
    keys: ORGANISERS,
    answer: model(Prizes),
  })
  withdrawRollOff(
    @Admitted() visit: Visit,
    @Param('night') night: string,
    @Param('prize') prize: number,
  ): Promise<Prizes> {
    return this.prizes.withdrawRollOff(visit, night, prize);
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
    @Admitted() visit: Visit,
    @Param('night') night: string,
    @Param('prize') prize: number,
    @Body() draw: Draw,
    @Attempting() attempt?: Attempt,
  ): Promise<Prizes> {
    return this.prizes.recordDraw(visit, night, prize, draw, attempt);
  }
}
