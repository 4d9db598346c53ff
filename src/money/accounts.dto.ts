import { Field, MayShow, OptionalField, Shows, model } from '../platform/http/models.js';
import { nextCursor } from '../platform/http/paging.js';
import {
  flag,
  listOf,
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
import { MAX_AMOUNT, type MoneyTerms, TERM_NAMES } from '../seasons/money-terms.js';
import { Contender, money, moneyOrDebt } from './prizes.dto.js';

export class Account extends Contender {
  @Shows(money, 'All her payments, for nights to come too.') paid!: number;
  @Shows(money, 'What finished nights ask of her and she has not paid.') owes!: number;
  @Shows(money, 'Her prizes from finished nights, paid out or not, and her awards.') won!: number;
}

class AccountTotals {
  @Shows(money) paid!: number;
  @Shows(money) owes!: number;
  @Shows(money) won!: number;
  @Shows(money, 'Of the finished nights.') pots!: number;
  @Shows(
    money,
    'Paid, but in no pot: in advance, after a pay-out, or by someone whom the pot does not count.',
  )
  outsidePots!: number;
}

export class NightAccount {
  @Shows(uuid) nightId!: string;
  @Shows(time) startsAt!: string;
  @Shows(money) pot!: number;
  @Shows(moneyOrDebt) kitty!: number;
  @Shows(flag) paidOut!: boolean;
}

export class Accounts {
  @Shows(moneyOrDebt, "The finished nights' kitties and the kitty's entries together.")
  kitty!: number;
  @Shows(prose('USD')) currency!: string;
  @Shows(listOf(model(Account)), "By name. A member's key sees only her own row.")
  items!: Account[];
  @Shows(nextCursor) nextCursor!: string | null;
  @MayShow(model(AccountTotals), 'For organisers.') totals?: AccountTotals;
  @MayShow(listOf(model(NightAccount)), 'For organisers: the finished nights, earliest first.')
  nights?: NightAccount[];
}

export class AccountsExportQuery {
  @OptionalField(
    oneOf(['players', 'kitty']),
    '`players` by default. `kitty` lists each night and entry that makes it up.',
  )
  table?: 'players' | 'kitty';
}

const entryAmount = withExample(whole(-MAX_AMOUNT, MAX_AMOUNT), -1250);
const note = text(300, 'New dice');

export class NewKittyEntry extends Retryable {
  @Field(entryAmount, 'Put in or, if negative, spent. In minor units, and not 0.') amount!: number;
  @Field(note) note!: string;
  @OptionalField(uuid, 'For an award from the kitty: who got it. It counts as won.')
  playerId?: string;
}

export class KittyEntry {
  @Shows(uuid) id!: string;
  @Shows(uuid) seasonId!: string;
  @Shows(entryAmount) amount!: number;
  @Shows(note) note!: string;
  @Shows(nullable(uuid), 'Who got it, if it is an award.') playerId!: string | null;
  @Shows(time, 'When it was entered.') at!: string;
  @Shows(flag, 'It is no longer listed or counted.') withdrawn!: boolean;
}

const termNames = listOf(oneOf(TERM_NAMES), { max: TERM_NAMES.length, distinct: true });

export class UnpaidNight {
  @Shows(uuid) nightId!: string;
  @Shows(time) startsAt!: string;
  @Shows(termNames, 'The fields that it takes from the season. A change to one of them reaches it.')
  inherits!: (keyof MoneyTerms)[];
}

export class TermsToKeep extends Retryable {
  @OptionalField(termNames, 'All of them by default.') fields?: (keyof MoneyTerms)[];
}
