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
  /** If not, every charge counts as paid. */
  readonly tracked: boolean;
  /** Each player's credit before this night's charge. Only the ledger knows it. */
  readonly credits?: ReadonlyMap<string, number>;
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
    terms.potFrom === 'paid'
      ? [...payments.map(({ playerId }) => playerId), ...paidWithoutTick(night)]
      : payersForSeats(night);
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

function ticked({ payments }: NightFacts): Set<string> {
  return new Set(payments.map(({ playerId }) => playerId));
}

/** Under `absentMembersPay`, the members who missed the night. */
function absentMembers({ terms, results, members }: NightFacts): string[] {
  const played = new Set(results.map(({ playerId }) => playerId));
  return terms.absentMembersPay ? members.filter((id) => !played.has(id)) : [];
}

/** For each guest in such a member's seat, whose it is. A member who stands in still has her own to pay. */
function sharedSeats(night: NightFacts): Map<string, string> {
  const [members, absent] = [new Set(night.members), new Set(absentMembers(night))];
  return new Map(
    [...night.substitutes].filter(([guest, member]) => !members.has(guest) && absent.has(member)),
  );
}

/** Of these people, those who have no tick and whose credit pays. It does not pay for a seat twice. */
export function paidFromCredit(night: NightFacts, people: readonly string[]): string[] {
  const [paid, seats] = [ticked(night), sharedSeats(night)];
  const { buyIn } = (night.paidOut ?? night).terms;
  const isCovered = (id: string): boolean => buyIn > 0 && (night.credits?.get(id) ?? 0) >= buyIn;
  return people.filter((id) => isCovered(id) && !paid.has(id) && !paid.has(seats.get(id) ?? id));
}

function playersOf({ results }: NightFacts): string[] {
  return results.map(({ playerId }) => playerId);
}

/** The members whose guests have paid for their seats. */
function paidFor(night: NightFacts): Set<string> {
  const paid = new Set([...ticked(night), ...paidFromCredit(night, playersOf(night))]);
  return new Set(
    [...sharedSeats(night)].flatMap(([guest, member]) => (paid.has(guest) ? member : [])),
  );
}

/** Each player pays for her seat, but a member who must pay anyway does so for her guest. */
function payersForSeats(night: NightFacts): string[] {
  const [seats, covered] = [sharedSeats(night), paidFor(night)];
  return playersOf(night).map((id) => {
    const member = seats.get(id);
    return member && !covered.has(member) ? member : id;
  });
}

/** Everyone from whom the night asks a buy-in, whether or not she has paid it. */
function liableFor(night: NightFacts): Set<string> {
  const covered = paidFor(night);
  const absent = absentMembers(night).filter((id) => !covered.has(id));
  return new Set([...payersForSeats(night), ...absent]);
}

/** Whom a pot of those who paid counts, apart from those with a tick. */
export function paidWithoutTick(night: NightFacts): string[] {
  if (night.tracked) return paidFromCredit(night, playersOf(night));
  const paid = ticked(night);
  return [...liableFor(night)].filter((id) => !paid.has(id));
}

/** Who is charged each buy-in: those whom the pot counts, and then anyone else who is liable. */
export function chargedFor(facts: NightFacts, { terms, payers }: Settlement): string[] {
  const night = { ...facts, terms };
  const [liable, paid, inPot] = [liableFor(night), ticked(night), new Set(payers)];
  const seats = [...sharedSeats(night)];
  const sharesWith = new Map([
    ...seats,
    ...seats.map(([guest, member]) => [member, guest] as const),
  ]);
  // After a pay-out, the other of the two who share a seat may turn out to be the one who pays for it.
  const counted = payers.map((id) => {
    const other = sharesWith.get(id);
    return other && liable.has(other) && !inPot.has(other) && !paid.has(id) ? other : id;
  });
  const isCounted = new Set(counted.flatMap((id) => [id, sharesWith.get(id)]));
  return [...counted, ...[...liable].filter((id) => !isCounted.has(id))];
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
