import { ChangesTo, Field, MayShow, OptionalField, Shows } from '../platform/http/models.js';
import {
  displayName,
  email,
  flag,
  nullable,
  text,
  uuid,
  withExample,
} from '../platform/http/shapes.js';
import { Retryable } from '../platform/idempotency/retries.js';

export const phone = text(40, '+1 312 555 0142');

export class NewPlayer extends Retryable {
  @Field(displayName, 'Two people may share a name.') name!: string;
  @OptionalField(nullable(email)) email?: string | null;
  @OptionalField(nullable(phone)) phone?: string | null;
  @OptionalField(flag, 'She fills in for members. False by default.') substitute?: boolean;
  @OptionalField(flag, 'False for someone who has moved away; her results stay.') active?: boolean;
}

export class PlayerChanges extends ChangesTo(NewPlayer) {}

export class Merger extends Retryable {
  @Field(uuid, 'The player who remains.') into!: string;
}

export class Erasure extends Retryable {}

export class Player {
  @Shows(uuid) id!: string;
  @Shows(uuid) clubId!: string;
  @Shows(nullable(displayName), 'Null once she has been erased.') name!: string | null;
  @Shows(withExample(flag, true)) active!: boolean;
  @Shows(flag) substitute!: boolean;
  @MayShow(nullable(email), 'For organisers only.') email?: string | null;
  @MayShow(nullable(phone), 'For organisers only.') phone?: string | null;
}
