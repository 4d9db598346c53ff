import { Field, OptionalField, Shows } from '../platform/http/models.js';
import {
  flag,
  nullable,
  oneOf,
  prose,
  text,
  uuid,
  whole,
  withExample,
} from '../platform/http/shapes.js';
import { Retryable } from '../platform/idempotency/retries.js';
import { time } from '../platform/time/times.js';

const CLUB_ROLES = [
  'organiser',
  'scorekeeper',
  'member',
  'door',
  'viewer',
  'calendar',
  'join',
] as const;
export type KeyRole = (typeof CLUB_ROLES)[number] | 'table' | 'match';
const label = nullable(text(100, 'Front door tablet'));
const ownNight = withExample(nullable(uuid), null);
const ownTable = withExample(nullable(whole(1, 500)), null);

export const secret = nullable(prose('ht_Zk3v9QmB7rT1xY5cW8nL2pD6sH0aJ4uE'));
export const SHOWN_ONCE =
  'The secret. It is shown only this once, so it is null in the answer to a repeat.';

export class NewKey extends Retryable {
  @Field(
    oneOf(CLUB_ROLES),
    'A `join` key can only ask to join. Table keys are made on their night.',
  )
  role!: (typeof CLUB_ROLES)[number];
  @OptionalField(label) label?: string | null;
  @OptionalField(nullable(uuid), "Lets a member key answer this player's RSVP.") playerId?:
    string | null;
}

export class KeyChanges {
  @OptionalField(label) label?: string | null;
}

export class Key {
  @Shows(uuid) id!: string;
  @Shows(oneOf([...CLUB_ROLES, 'table', 'match'])) role!: KeyRole;
  @Shows(label) label!: string | null;
  @Shows(nullable(uuid)) playerId!: string | null;
  @Shows(ownNight, "A table key's night.") nightId!: string | null;
  @Shows(ownTable, "A table key's table.") table!: number | null;
  @Shows(nullable(uuid), 'The id of the key that made it, where that is known.') madeBy!:
    string | null;
  @Shows(
    flag,
    'It came by mail, or was made by a key that did, and ends when that email is replaced.',
  )
  mailed!: boolean;
  @Shows(time) createdAt!: string;
  @Shows(withExample(nullable(time), null), "When a mail's link stops working.") expiresAt!:
    string | null;
  @Shows(withExample(nullable(time), null)) revokedAt!: string | null;
}

export class IssuedKey extends Key {
  @Shows(secret, SHOWN_ONCE) key!: string | null;
}

export class Me {
  @Shows(oneOf([...CLUB_ROLES, 'table', 'match', 'admin'])) role!: KeyRole | 'admin';
  @Shows(nullable(uuid), "Null for an admin key from the server's settings.") keyId!: string | null;
  @Shows(nullable(uuid), 'Null for the admin.') clubId!: string | null;
  @Shows(nullable(uuid)) playerId!: string | null;
  @Shows(ownNight, "A table key's night.") nightId!: string | null;
  @Shows(ownTable, "A table key's table.") table!: number | null;
}
