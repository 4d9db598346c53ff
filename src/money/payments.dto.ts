import { Invitee } from '../attendance/rsvps.dto.js';
import { MayShow, OptionalField, Shows } from '../platform/http/models.js';
import { flag, uuid, withExample } from '../platform/http/shapes.js';
import { Retryable } from '../platform/idempotency/retries.js';
import { buyIn } from '../seasons/money-terms.js';
import { money } from './prizes.dto.js';

export class NewPayment extends Retryable {
  @OptionalField(
    buyIn,
    'All that she has paid for this night. Without it, an earlier payment stays, and a new one is the buy-in: at the door, less her credit.',
  )
  amount?: number;
}

export class Payment extends Invitee {
  @Shows(uuid) nightId!: string;
  @Shows(withExample(flag, true)) paid!: boolean;
  @Shows(
    money,
    'It stays as it is when the buy-in changes. 0 if she has no payment for this night.',
  )
  amount!: number;
  @MayShow(flag, 'True if she counts as paid because her credit covers the buy-in.')
  fromCredit?: boolean;
}
