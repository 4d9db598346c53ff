import { isISO4217CurrencyCode } from 'class-validator';
import { SHOWN_ONCE, secret } from '../access/keys.dto.js';
import { ChangesTo, Field, OptionalField, Shows } from '../platform/http/models.js';
import { displayName, flag, shape, uuid, withExample } from '../platform/http/shapes.js';
import { Retryable } from '../platform/idempotency/retries.js';
import { storedTimeZone, timeZone } from '../platform/time/times.js';

const clubName = withExample(displayName, 'Maple Street Bunko');

const currency = shape(
  { type: 'string' },
  'USD',
  'an ISO 4217 currency code, like USD',
  isISO4217CurrencyCode,
  (value) => (typeof value === 'string' ? value.toUpperCase() : value),
);

export class NewClub extends Retryable {
  @Field(clubName) name!: string;
  @Field(timeZone) timeZone!: string;
  @OptionalField(currency, 'USD by default.') currency?: string;

  @OptionalField(
    flag,
    'Lets anyone read seasons, standings and play without a key. False by default.',
  )
  public?: boolean;
}

export class ClubChanges extends ChangesTo(NewClub) {
  @OptionalField(storedTimeZone) override timeZone?: string;
}

export class Club {
  @Shows(uuid) id!: string;
  @Shows(clubName) name!: string;
  @Shows(timeZone) timeZone!: string;
  @Shows(currency) currency!: string;
  @Shows(flag) public!: boolean;
}

export class FoundedClub extends Club {
  @Shows(secret, SHOWN_ONCE) organiserKey!: string | null;
}
