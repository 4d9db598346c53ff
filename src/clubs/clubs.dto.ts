import { isISO4217CurrencyCode } from 'class-validator';
import { SHOWN_ONCE, secret } from '../access/keys.dto.js';
import { USUAL_WORDS, type Words } from '../games/words.js';
import { ChangesTo, Field, OptionalField, Shows, model } from '../platform/http/models.js';
import {
  displayName,
  flag,
  objectOf,
  shape,
  text,
  uuid,
  withExample,
} from '../platform/http/shapes.js';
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

class Word {
  @Field(text(40, 'Bunco')) one!: string;
  @Field(text(40, 'Buncos')) many!: string;
}

const word = model(Word);

class ClubWords {
  @OptionalField(word, "Three of the target, and the game's name.") bunko?: Word;
  @OptionalField(word, 'Three of another number.') bunkette?: Word;
  @OptionalField(word) wipeout?: Word;
  @OptionalField(word) quarter?: Word;
  @OptionalField(word) ghost?: Word;
  @OptionalField(word) headTable?: Word;
  @OptionalField(word) night?: Word;
}

export const allWords = withExample(
  objectOf({
    bunko: word,
    bunkette: word,
    wipeout: word,
    quarter: word,
    ghost: word,
    headTable: word,
    night: word,
  }),
  USUAL_WORDS,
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

  @OptionalField(
    withExample(model(ClubWords), { bunko: word.example }),
    'What its pages, mail, calendar and downloads call things. A word that is left out is the usual one.',
  )
  words?: ClubWords;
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
  @Shows(allWords) words!: Words;
}

export class FoundedClub extends Club {
  @Shows(secret, SHOWN_ONCE) organiserKey!: string | null;
}
