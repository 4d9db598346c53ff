import { secret } from '../access/keys.dto.js';
import { Field, MayShow, OptionalField, Shows, model } from '../platform/http/models.js';
import { displayName, email, listOf, nullable, uuid } from '../platform/http/shapes.js';
import { type Warning, warnings } from '../platform/http/warnings.dto.js';
import { Retryable } from '../platform/idempotency/retries.js';
import { time } from '../platform/time/times.js';
import { phone } from '../players/players.dto.js';

export class NewJoinRequest extends Retryable {
  @Field(displayName) name!: string;
  @OptionalField(nullable(email)) email?: string | null;
  @OptionalField(nullable(phone)) phone?: string | null;
}

export class JoinTicket {
  @Shows(uuid) id!: string;
  @Shows(secret, 'Hers. Null in the answer to a repeat that comes after 15 minutes.') key!:
    string | null;
}

export class JoinCandidate {
  @Shows(uuid) playerId!: string;
  @Shows(displayName) name!: string;
}

export class JoinRequest {
  @Shows(uuid) id!: string;
  @Shows(displayName) name!: string;
  @Shows(nullable(email), 'As she gave it. Nothing has checked that it is hers.') email!:
    string | null;
  @Shows(nullable(phone)) phone!: string | null;
  @Shows(time) askedAt!: string;
  @Shows(listOf(model(JoinCandidate)), 'The players whom it may be, by email, phone or name.')
  candidates!: JoinCandidate[];
}

export class JoinDecision extends Retryable {
  @OptionalField(nullable(uuid), 'Who she is on the roster. Without it she is a new player.')
  playerId?: string | null;
}

export class JoinApproval {
  @Shows(uuid, "The request's.") id!: string;
  @Shows(uuid) playerId!: string;
  @Shows(uuid, "Her key, which is now a member's.") keyId!: string;
  @MayShow(warnings, 'If there are any.') warnings?: Warning[];
}
