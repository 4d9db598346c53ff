import { type NightFacts, type Settlement, liableFor, settle } from './night-money.js';

export interface Balance {
  paid: number;
  owes: number;
  won: number;
}

/** The money of one night, or of several together. */
export interface Books {
  readonly balances: Map<string, Balance>;
  pots: number;
  kitty: number;
  /** Paid, but counted by no pot: in advance, after a pay-out, or by someone who did not play. */
  outsidePots: number;
}

export function emptyBooks(): Books {
  return { balances: new Map(), pots: 0, kitty: 0, outsidePots: 0 };
}

function balanceOf({ balances }: Books, playerId: string): Balance {
  const balance = balances.get(playerId) ?? { paid: 0, owes: 0, won: 0 };
  balances.set(playerId, balance);
  return balance;
}

export function totalsBy(
  amounts: readonly { playerId: string; amount: number }[],
): Map<string, number> {
  const totals = new Map<string, number>();
  for (const { playerId, amount } of amounts)
    totals.set(playerId, (totals.get(playerId) ?? 0) + amount);
  return totals;
}

/** Adds a night to the books. Until it is finished only its payments count, and it gives null. */
export function enterNight(books: Books, night: NightFacts): Settlement | null {
  const settlement = night.finished ? (night.paidOut ?? settle(night)) : null;
  const { terms, payers = [], prizes = [], pot = 0, kitty = 0 } = settlement ?? {};
  const buyIn = terms?.buyIn ?? 0;
  const paid = totalsBy(night.payments);
  const inPot = totalsBy(payers.map((playerId) => ({ playerId, amount: buyIn })));

  books.pots += pot;
  books.kitty += kitty;
  for (const [playerId, amount] of paid) {
    balanceOf(books, playerId).paid += amount;
    books.outsidePots += Math.max(0, amount - (inPot.get(playerId) ?? 0));
  }
  for (const { playerId, amount } of prizes.flatMap(({ winners }) => winners))
    balanceOf(books, playerId).won += amount;
  for (const [playerId, amount] of terms ? duesOf({ ...night, terms }, inPot) : [])
    balanceOf(books, playerId).owes += Math.max(0, amount - (paid.get(playerId) ?? 0));
  return settlement;
}

export function enterKittyEntry(
  books: Books,
  { amount, playerId }: { amount: number; playerId: string | null },
): void {
  books.kitty += amount;
  if (playerId !== null) balanceOf(books, playerId).won -= amount;
}

/** What is asked of each: her part of the pot, or else one buy-in if she is liable. */
function duesOf(night: NightFacts, inPot: ReadonlyMap<string, number>): Map<string, number> {
  const liable = [...liableFor(night)].map((id) => [id, night.terms.buyIn] as const);
  return new Map([...liable, ...inPot]);
}
