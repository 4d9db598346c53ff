import { Controller, Get, Param } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, NIGHT_SPECTATORS } from '../../../access/caller.js';
import { Route } from '../../../access/route.js';
import { model } from '../../../platform/http/models.js';
import { TravellingDice, TravellingDiceService } from './travelling-dice.service.js';

@Controller('v1')
export class TravellingDiceController {
  constructor(private readonly dice: TravellingDiceService) {}

  @Get('nights/:night/travelling-dice')
  @Route({
    summary: 'Read who holds each travelling die',
    description:
      "There is a die for each of the night's `last-…` prizes. It moves with the roll, before the round is settled.",
    keys: NIGHT_SPECTATORS,
    game: 'bunko',
    answer: model(TravellingDice),
  })
  readTravellingDice(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
  ): Promise<TravellingDice> {
    return this.dice.read(caller, night);
  }
}
