import { Invitee } from '../attendance/rsvps.dto.js';
import { OptionalField, Shows } from '../platform/http/models.js';
import { flag, uuid, withExample } from '../platform/http/shapes.js';
import { Retryable } from '../platform/idempotency/retries.js';
import { buyIn } from '../seasons/money-terms.js';
import { money } from './prizes.dto.js';

export class NewPayment extends Retryable {
  @OptionalField(
    buyIn,
    'All that she has paid for this night. Without it, a new payment is the buy-in and an earlier one stays.',
  )
  amount?: number;
}

export class Payment extends Invitee {
  @Shows(uuid) nightId!: string;
  @Shows(withExample(flag, true)) paid!: boolean;
  @Shows(money, 'It stays as it is when the buy-in changes. 0 if she has not paid.')
  amount!: number;
}
