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
import { type Warning, warnings } from '../platform/http/warnings.dto.js';
import { Retryable } from '../platform/idempotency/retries.js';
import { time } from '../platform/time/times.js';
import { MAX_AMOUNT, type MoneyTerms, TERM_NAMES } from '../seasons/money-terms.js';
import { Contender, money, moneyOrDebt } from './prizes.dto.js';

export class Account extends Contender {
  @Shows(money, 'Her payments in this season, and her charges on nights that are not tracked.')
  paid!: number;
  @Shows(money, 'Her charges, with any debt carried in, beyond what she has paid.') owes!: number;
  @Shows(money, 'What she has paid beyond her charges. It pays for her next nights.')
  credit!: number;
  @Shows(money, 'Her prizes from finished nights, paid out or not, and her awards.') won!: number;
}

class AccountTotals {
  @Shows(money) paid!: number;
  @Shows(money) owes!: number;
  @Shows(money) credit!: number;
  @Shows(money) won!: number;
  @Shows(money, 'Of the finished nights.') pots!: number;
  @Shows(money, 'Paid, but in no pot nor in the kitty: the same as `credit`.') outsidePots!: number;
}

class CarriedParts {
  @Shows(moneyOrDebt) kitty!: number;
  @Shows(money) credits!: number;
  @Shows(money) debts!: number;
  @Shows(money, "Of this season's debts, what was paid in later seasons.") paidLater!: number;
}

export class NightAccount {
  @Shows(uuid) nightId!: string;
  @Shows(time) startsAt!: string;
  @Shows(money) pot!: number;
  @Shows(moneyOrDebt, 'What it leaves to the kitty: the pot and `dues`, less the prizes.')
  kitty!: number;
  @Shows(money, "Charges that its pot does not count, such as absent members'.") dues!: number;
  @Shows(flag) paidOut!: boolean;
}

export class Accounts {
  @Shows(moneyOrDebt, "The earlier season's kitty, the finished nights' and the entries together.")
  kitty!: number;
  @Shows(
    moneyOrDebt,
    "The earlier season's kitty and credits, less its debts; and what later seasons took in for this one's debts.",
  )
  carriedIn!: number;
  @Shows(prose('USD')) currency!: string;
  @Shows(listOf(model(Account)), "By name. A member's key sees only her own row.")
  items!: Account[];
  @Shows(nextCursor) nextCursor!: string | null;
  @MayShow(model(CarriedParts), 'For organisers: what `carriedIn` is made of.')
  carried?: CarriedParts;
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

export class SavedKittyEntry extends KittyEntry {
  @MayShow(warnings, 'Has `kitty-overdrawn` if it leaves the kitty below 0.') warnings?: Warning[];
}

const termNames = listOf(oneOf(TERM_NAMES), { max: TERM_NAMES.length, distinct: true });

export class UnpaidNight {
  @Shows(uuid) nightId!: string;
  @Shows(time) startsAt!: string;
  @Shows(flag, 'An imported night has no money unless it is given some.') imported!: boolean;
  @Shows(termNames, 'The fields that it took from the season, as it has no value of its own.')
  inherits!: (keyof MoneyTerms)[];
}

export class NightsToApply extends Retryable {
  @Field(listOf(uuid, { min: 1, max: 1000, distinct: true }), 'Finished, and not paid out.')
  nightIds!: string[];
}
