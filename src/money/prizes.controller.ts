import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, MEMBERS, ORGANISERS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { uuid } from '../platform/http/shapes.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Idempotency } from '../platform/idempotency/retries.js';
import { moneyTermsOf } from '../seasons/money-terms.js';
import { preview } from './pay-out.js';
import {
  Draw,
  NamedWinners,
  NewPayout,
  PreviewTerms,
  PrizePreview,
  Prizes,
  RollOff,
} from './prizes.dto.js';
import { PrizesService } from './prizes.service.js';

@Controller('v1')
export class PrizesController {
  constructor(private readonly prizes: PrizesService) {}

  @Get('nights/:night/prizes')
  @Route({
    summary: "Read a night's pot, and who wins what",
    description:
      'Until the night is finished, they are the prizes as they stand. Once it is paid out, they are what was paid.',
    keys: [...MEMBERS, 'viewer'],
    answer: model(Prizes),
  })
  readPrizes(@CurrentCaller() caller: ClubCaller, @Param('night') night: string): Promise<Prizes> {
    return this.prizes.read(caller, night);
  }

  @Put('nights/:night/prizes/:prize/roll-off')
  @Route({
    summary: 'Record who won the roll-off for a tied prize',
    description: 'It holds only while exactly the same people are level.',
    keys: ORGANISERS,
    duties: ['host'],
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

  @Delete('nights/:night/prizes/:prize/roll-off')
  @Route({
    summary: 'Withdraw a roll-off, so that the prize is split again',
    keys: ORGANISERS,
    duties: ['host'],
    answer: model(Prizes),
  })
  withdrawRollOff(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Param('prize') prize: number,
  ): Promise<Prizes> {
    return this.prizes.withdrawRollOff(caller, night, prize);
  }

  @Put('nights/:night/prizes/:prize/draw')
  @Route({
    summary: 'Draw a prize before the night ends, or record a name drawn from a hat',
    description:
      'The server draws over a winner only if `insteadOf` names her. A `winnerId` replaces her.',
    keys: ORGANISERS,
    duties: ['host'],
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

  @Put('nights/:night/prizes/:prize/winners')
  @Route({
    summary: 'Name the winners of any prize',
    description:
      'They may be any players of the club, and they split it. This lies over the scores, a roll-off or a draw.',
    keys: ORGANISERS,
    duties: ['host'],
    example: { playerIds: [uuid.example] },
    answer: model(Prizes),
  })
  nameWinners(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Param('prize') prize: number,
    @Body() winners: NamedWinners,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Prizes> {
    return this.prizes.nameWinners(caller, night, prize, winners, idempotencyKey);
  }

  @Delete('nights/:night/prizes/:prize/winners')
  @Route({
    summary: 'Withdraw the naming of winners',
    keys: ORGANISERS,
    duties: ['host'],
    answer: model(Prizes),
  })
  withdrawWinners(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Param('prize') prize: number,
  ): Promise<Prizes> {
    return this.prizes.withdrawWinners(caller, night, prize);
  }

  @Put('nights/:night/payout')
  @Route({
    summary: 'Record that a finished night was paid out',
    description:
      'From then its prizes show what was paid, whatever changes later. A second PUT changes nothing.',
    keys: ORGANISERS,
    duties: ['host'],
    example: {},
    answer: model(Prizes),
    refusals: ['night-not-finished'],
  })
  recordPayout(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Body() _: NewPayout,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Prizes> {
    return this.prizes.recordPayout(caller, night, idempotencyKey);
  }

  @Delete('nights/:night/payout')
  @Route({
    summary: 'Withdraw a pay-out, so that the prizes follow the results again',
    keys: ORGANISERS,
    duties: ['host'],
    answer: model(Prizes),
  })
  withdrawPayout(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
  ): Promise<Prizes> {
    return this.prizes.withdrawPayout(caller, night);
  }

  @Post('clubs/:club/prize-preview')
  @Route({
    summary: 'Work out what a buy-in and prizes would pay',
    description: 'It takes each prize to have one winner, and stores nothing.',
    keys: ORGANISERS,
    example: {
      players: 12,
      buyIn: 600,
      prizes: [{ name: 'Most wins', by: 'most-wins', amount: 2500 }],
    },
    answer: model(PrizePreview),
  })
  previewPrizes(@Body() terms: PreviewTerms): PrizePreview {
    return preview(moneyTermsOf(terms), terms.players);
  }
}
