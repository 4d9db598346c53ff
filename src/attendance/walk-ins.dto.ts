import { Field, OptionalField } from '../platform/http/models.js';
import { displayName, flag } from '../platform/http/shapes.js';
import { Retryable } from '../platform/idempotency/retries.js';

export class WalkIn extends Retryable {
  @Field(displayName) name!: string;
  @OptionalField(flag, 'She is someone new, even if the roster has that name. False by default.')
  namesake?: boolean;
}
