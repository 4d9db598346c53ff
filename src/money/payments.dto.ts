import { Invitee } from '../attendance/rsvps.dto.js';
import { Shows } from '../platform/http/models.js';
import { flag, uuid, withExample } from '../platform/http/shapes.js';
import { Retryable } from '../platform/idempotency/retries.js';

export class NewPayment extends Retryable {}

export class Payment extends Invitee {
  @Shows(uuid) nightId!: string;
  @Shows(withExample(flag, true)) paid!: boolean;
}
