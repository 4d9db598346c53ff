import { Field, OptionalField, Shows, model } from '../platform/http/models.js';
import {
  count,
  displayName,
  flag,
  listOf,
  nullable,
  oneOf,
  prose,
  uuid,
  whole,
  withExample,
} from '../platform/http/shapes.js';
import { Retryable } from '../platform/idempotency/retries.js';
import { PrizeRule, buyIn } from '../seasons/seasons.dto.js';

const money = withExample(whole(0, Number.MAX_SAFE_INTEGER), 7200);

export class RollOff extends Retryable {
  @Field(uuid, 'One of those who are level.') winnerId!: string;
}

export class Draw extends Retryable {
  @OptionalField(uuid, 'Whose name came out of the hat. Without it, the server draws.')
  winnerId?: string;
}

export class Contender {
  @Shows(uuid) playerId!: string;
  @Shows(nullable(displayName)) name!: string | null;
}

class PrizeWinner extends Contender {
  @Shows(money) amount!: number;
}

export class Prize extends PrizeRule {
  @Shows(withExample(count, 1), 'Its place in the list, as used in addresses.') number!: number;
  @Shows(money, '0 if nobody has won it.') amount!: number;
  @Shows(listOf(model(PrizeWinner))) winners!: PrizeWinner[];
  @Shows(listOf(model(Contender)), 'All who tied for it, even after a roll-off; else empty.')
  level!: Contender[];
  @Shows(nullable(oneOf(['roll-off', 'draw', 'draw-by-hand'])), 'Null if the scores decide it.')
  settledBy!: 'roll-off' | 'draw' | 'draw-by-hand' | null;
}

export class Prizes {
  @Shows(money, '`buyIn` times `players`, in minor units.') pot!: number;
  @Shows(buyIn) buyIn!: number;
  @Shows(withExample(count, 12), 'How many people have a result.') players!: number;
  @Shows(prose('USD')) currency!: string;
  @Shows(withExample(flag, true), 'The night is finished. A correction can still change a prize.')
  final!: boolean;
  @Shows(listOf(model(Prize))) items!: Prize[];
}
