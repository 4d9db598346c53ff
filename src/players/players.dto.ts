import { ChangesTo, Field, MayShow, OptionalField, Shows } from '../platform/http/models.js';
import { PageQuery } from '../platform/http/paging.js';
import {
  displayName,
  email,
  flag,
  nullable,
  text,
  uuid,
  withExample,
} from '../platform/http/shapes.js';
import { type Warning, warnings } from '../platform/http/warnings.dto.js';
import { Retryable } from '../platform/idempotency/retries.js';

export const phone = text(40, '+1 312 555 0142');
export const address = text(300, '12 Maple Street');
export const externalId = text(200, 'member-0042');

export class NewPlayer extends Retryable {
  @Field(displayName, 'Two people may share a name.') name!: string;
  @OptionalField(nullable(email)) email?: string | null;
  @OptionalField(nullable(phone)) phone?: string | null;
  @OptionalField(flag, 'She fills in for members. False by default.') substitute?: boolean;
  @OptionalField(flag, 'False for someone who has moved away; her results stay.') active?: boolean;
  @OptionalField(
    nullable(address),
    'A night that she hosts, with no location of its own, is there.',
  )
  address?: string | null;
  @OptionalField(flag, 'Members may see her phone and email. False by default.')
  sharesContact?: boolean;
  @OptionalField(nullable(externalId), "A frontend's own id for her.") externalId?: string | null;
  @OptionalField(flag, 'She keeps her table and chair all night. False by default.')
  stationary?: boolean;
  @OptionalField(flag, 'She signs in as an organiser. Only an organiser may set it.')
  organiser?: boolean;
}

export class PlayerChanges extends ChangesTo(NewPlayer) {}

export class RosterQuery extends PageQuery {
  @OptionalField(externalId) externalId?: string;
  @OptionalField(
    text(100, 'vega'),
    'Names that hold each of these words, whatever their case and accents.',
  )
  search?: string;
}

export class Merger extends Retryable {
  @Field(uuid, 'The player who remains.') into!: string;
}

export class Erasure extends Retryable {}

const SHARED = 'For organisers and herself, and for members if she has `sharesContact`.';

export class Player {
  @Shows(uuid) id!: string;
  @Shows(uuid) clubId!: string;
  @Shows(nullable(displayName), 'Null once she has been erased.') name!: string | null;
  @Shows(withExample(flag, true)) active!: boolean;
  @Shows(flag) substitute!: boolean;
  @Shows(flag) stationary!: boolean;
  @MayShow(flag, 'Not shown to a door key.') organiser?: boolean;
  @MayShow(flag, 'Not shown to a door key.') sharesContact?: boolean;
  @MayShow(nullable(externalId), 'Not shown to a door key.') externalId?: string | null;
  @MayShow(nullable(email), SHARED) email?: string | null;
  @MayShow(nullable(phone), SHARED) phone?: string | null;
  @MayShow(nullable(address), 'For organisers and herself.') address?: string | null;
  @MayShow(warnings, 'In the answer to a write, if there are any.') warnings?: Warning[];
}
