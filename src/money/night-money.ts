import type { MoneyTerms, PrizeRule } from '../seasons/money-terms.js';
import { type Award, type Contest, awardsOf, levelFor } from './awards.js';
import { type Lot, openDraws, withRulings } from './draws.js';
import { type Winner, payOut, sum } from './pay-out.js';

/** All that a night's money rests on, under the ids that players go by today. */
export interface NightFacts extends Contest {
  readonly terms: MoneyTerms;
  readonly currency: string;
  readonly finished: boolean;
  /** Decides a draw of a finished night that is not stored. */
  readonly lot: Lot;
  /** Someone is here twice if she paid under two ids that were merged later. */
  readonly payments: readonly Winner[];
  /** Those who were members at the finish. */
  readonly members: readonly string[];
  /** For each substitute, whose place she took. */
  readonly substitutes: ReadonlyMap<string, string>;
  readonly paidOut: Settlement | null;
}

export interface SettledPrize {
  readonly prize: PrizeRule;
  readonly winners: readonly Winner[];
  readonly level: readonly string[];
  readonly settledBy: Award['settledBy'];
}

/** Who is paid what. A pay-out stores one, so its fields must stay readable. */
export interface Settlement {
  readonly terms: MoneyTerms;
  readonly currency: string;
  /** How many have a result. */
  readonly players: number;
  /** For each buy-in in the pot, who pays it. */
  readonly payers: readonly string[];
  readonly pot: number;
  readonly kitty: number;
  readonly prizes: readonly SettledPrize[];
}

/** A finished night has all its draws, whether or not they are stored. */
export function withDueDraws<Night extends NightFacts>(night: Night): Night {
  return night.finished ? withRulings(night, openDraws(night, night.lot)) : night;
}

/** What the results and payments say now, whatever was paid out. */
export function settle(night: NightFacts): Settlement {
  const { terms, currency, results, payments } = night;
  const payers =
    terms.potFrom === 'paid' ? payments.map(({ playerId }) => playerId) : payersForSeats(night);
  const pot = terms.buyIn * payers.length;
  const awards = awardsOf(withDueDraws(night));
  const winners = payOut(pot, terms, awards);
  return {
    terms,
    currency,
    players: results.length,
    payers,
    pot,
    kitty: pot - total(winners.flat()),
    prizes: awards.map((award, index) => ({
      prize: award.prize,
      winners: winners[index] ?? [],
      level: levelFor(award),
      settledBy: award.settledBy,
    })),
  };
}

export function total(amounts: readonly Winner[]): number {
  return sum(amounts.map(({ amount }) => amount));
}

/** Each player pays for her seat, but a member who must pay anyway does so for her substitute. */
function payersForSeats(night: NightFacts): string[] {
  const liable = new Set(absentPayers(night));
  return night.results.map(({ playerId }) => {
    const member = night.substitutes.get(playerId);
    return member && liable.has(member) ? member : playerId;
  });
}

/** The members who missed the night, and for whom no substitute has paid. */
function absentPayers({ terms, results, payments, members, substitutes }: NightFacts): string[] {
  if (!terms.absentMembersPay) return [];
  const played = new Set(results.map(({ playerId }) => playerId));
  const paidFor = new Set(payments.map(({ playerId }) => substitutes.get(playerId)));
  return members.filter((id) => !played.has(id) && !paidFor.has(id));
}

/** Everyone from whom the night asks a buy-in, whether or not she has paid it. */
export function liableFor(night: NightFacts): Set<string> {
  return new Set([...payersForSeats(night), ...absentPayers(night)]);
}

/** Whether two settlements give the same people the same money. */
export function paysAlike(one: Settlement, other: Settlement): boolean {
  const digest = ({ pot, prizes }: Settlement): string =>
    JSON.stringify([
      pot,
      prizes.flatMap(({ prize, winners }) => {
        // Who gets an odd cent goes by id, which a merge can change.
        const ids = winners.map(({ playerId }) => playerId).sort();
        return ids.length > 0 ? [[prize.by, total(winners), ids]] : [];
      }),
    ]);
  return digest(one) === digest(other);
}

/** The same settlement, with each player under another of her ids. */
export function settlementWithIds(
  settlement: Settlement,
  idOf: (id: string) => string,
): Settlement {
  return {
    ...settlement,
    payers: settlement.payers.map(idOf),
    prizes: settlement.prizes.map((prize) => ({
      ...prize,
      winners: prize.winners.map(({ playerId, amount }) => ({ playerId: idOf(playerId), amount })),
      level: prize.level.map(idOf),
    })),
  };
}
