import { markKey } from '../games/figures.dto.js';
import { MAX_PEOPLE } from '../games/shared-rules.js';
import { Field, MayShow, OptionalField, Shows, model } from '../platform/http/models.js';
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
import { Warning, warnings } from '../platform/http/warnings.dto.js';
import { Retryable } from '../platform/idempotency/retries.js';
import { time } from '../platform/time/times.js';
import { SeasonTerms, buyIn, prizeKind, prizeName, share } from '../seasons/money-terms.js';

export const money = withExample(whole(0, Number.MAX_SAFE_INTEGER), 7200);
export const moneyOrDebt = withExample(whole(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER), 0);

export class RollOff extends Retryable {
  @Field(uuid, 'One of those who are level.') winnerId!: string;
}

export class Draw extends Retryable {
  @OptionalField(uuid, 'Whose name came out of the hat. Without it, the server draws.')
  winnerId?: string;

  @OptionalField(
    uuid,
    'A winner who has gone home. If the prize is still hers, the server draws again without her.',
  )
  insteadOf?: string;
}

export class NamedWinners extends Retryable {
  @Field(listOf(uuid, { min: 1, max: MAX_PEOPLE, distinct: true })) playerIds!: string[];
}

export class NewPayout extends Retryable {}

export class PreviewTerms extends SeasonTerms {
  @Field(withExample(whole(0, MAX_PEOPLE), 12), 'How many buy-ins are in the pot.')
  players!: number;
}

export class PrizePreview {
  @Shows(money) pot!: number;
  @Shows(moneyOrDebt) kitty!: number;
  @Shows(listOf(money), 'What each prize pays, in the order given.') amounts!: number[];
}

export class Contender {
  @Shows(uuid) playerId!: string;
  @Shows(nullable(displayName)) name!: string | null;
}

class PrizeWinner extends Contender {
  @Shows(money) amount!: number;
}

export class Prize {
  @Shows(prizeName) name!: string;
  @Shows(prizeKind) by!: string;
  @MayShow(markKey, 'With `most-marks` and `last-mark`.') mark?: string;
  @MayShow(share) share?: number;
  @MayShow(money, 'The `amount` that it was given in place of a share.') fixedAmount?: number;
  @Shows(withExample(count, 1), 'Its place in the list, as used in addresses.') number!: number;
  @Shows(money, '0 if nobody has won it.') amount!: number;
  @Shows(listOf(model(PrizeWinner))) winners!: PrizeWinner[];
  @Shows(listOf(model(Contender)), 'All who tied for it, even after a roll-off; else empty.')
  level!: Contender[];
  @Shows(
    nullable(oneOf(['roll-off', 'draw', 'draw-by-hand', 'by-hand'])),
    'Null if the scores decide it.',
  )
  settledBy!: 'roll-off' | 'draw' | 'draw-by-hand' | 'by-hand' | null;
}

export class Prizes {
  @Shows(money, '`buyIn` times those who played or, by `potFrom`, paid. In minor units.')
  pot!: number;
  @Shows(moneyOrDebt, 'The pot less the prizes. Negative if the kitty makes up fixed prizes.')
  kitty!: number;
  @Shows(buyIn) buyIn!: number;
  @Shows(withExample(count, 12), 'How many people have a result.') players!: number;
  @Shows(prose('USD')) currency!: string;
  @Shows(
    withExample(flag, true),
    'The night is finished. A correction can change a prize until it is paid out.',
  )
  final!: boolean;
  @Shows(listOf(model(Prize))) items!: Prize[];
  @Shows(withExample(nullable(time), null), 'When the pay-out was recorded.') paidOutAt!:
    string | null;
  @Shows(warnings, 'Has `payout-differs` if the results now say otherwise than was paid.')
  warnings!: Warning[];
}
