import { type NightFacts, type Settlement, chargedFor, settle, total } from './night-money.js';
import { type Winner, sum } from './pay-out.js';

export interface LedgerPayment extends Winner {
  /** When it was recorded, if that is known. */
  readonly at: Date | null;
}

export interface LedgerNight extends NightFacts {
  readonly nightId: string;
  readonly finishedAt: Date | null;
  readonly payments: readonly LedgerPayment[];
}

export interface LedgerSeason {
  /** Those that are finished or have a payment, earliest first. */
  readonly nights: readonly LedgerNight[];
  readonly entries: readonly { readonly amount: number; readonly playerId: string | null }[];
}

export interface PlayerAccount {
  paid: number;
  won: number;
  /** Her credit or, if negative, her debt. */
  balance: number;
}

export interface NightEntry {
  readonly settlement: Settlement;
  /** The charges that its pot does not count. They are the kitty's. */
  readonly dues: number;
  /** What each player had to pay for it with. */
  readonly credits: ReadonlyMap<string, number>;
}

/** What other seasons bring to this one. */
export interface Carried {
  readonly kitty: number;
  readonly credits: number;
  readonly debts: number;
  /** Of its debts, what was paid in later seasons. */
  readonly paidLater: number;
}

/** A season's books. `carriedIn` + paid + entries - prizes = `kitty` + balances, always. */
export interface Ledger {
  carried: Carried;
  kitty: number;
  readonly accounts: Map<string, PlayerAccount>;
  /** The finished ones, by id. */
  readonly nights: Map<string, NightEntry>;
}

export function carriedIn({ carried }: Ledger): number {
  return carried.kitty + carried.credits - carried.debts + carried.paidLater;
}

export function creditAndDebt(balance: number): { credit: number; owes: number } {
  return { credit: Math.max(0, balance), owes: Math.max(0, -balance) };
}

export function totalsBy(amounts: readonly Winner[]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const { playerId, amount } of amounts)
    totals.set(playerId, (totals.get(playerId) ?? 0) + amount);
  return totals;
}

/**
 * The books of the last of these seasons, each of which was made from the one before it.
 * It pauses after each night, so that a long history does not hold up the server.
 */
export function* addUp(
  seasons: readonly LedgerSeason[],
  laterPayments: readonly Winner[],
): Generator<undefined, Ledger> {
  let ledger = open();
  for (const { nights, entries } of seasons) {
    ledger = open(ledger);
    const withPayments = nights.filter(({ payments }) => payments.length > 0);
    for (const night of nights) {
      if (withPayments[0] === night) withPayments.shift();
      enterNight(ledger, night, withPayments);
      yield;
    }
    for (const { amount, playerId } of entries) {
      ledger.kitty += amount;
      if (playerId !== null) accountOf(ledger, playerId).won -= amount;
    }
  }
  settleDebts(ledger, laterPayments);
  return ledger;
}

/** Each player's credit for a night: at its turn if it is finished, and otherwise now. */
export function creditsFor(ledger: Ledger, nightId: string): ReadonlyMap<string, number> {
  return ledger.nights.get(nightId)?.credits ?? creditsIn(ledger, []);
}

function open(earlier?: Ledger): Ledger {
  const kitty = earlier?.kitty ?? 0;
  const balances = [...(earlier?.accounts ?? [])].filter(([, { balance }]) => balance !== 0);
  const standings = balances.map(([, { balance }]) => creditAndDebt(balance));
  return {
    carried: {
      kitty,
      credits: sum(standings.map(({ credit }) => credit)),
      debts: sum(standings.map(({ owes }) => owes)),
      paidLater: 0,
    },
    kitty,
    accounts: new Map(balances.map(([id, { balance }]) => [id, { paid: 0, won: 0, balance }])),
    nights: new Map(),
  };
}

function accountOf({ accounts }: Ledger, playerId: string): PlayerAccount {
  const account = accounts.get(playerId) ?? { paid: 0, won: 0, balance: 0 };
  accounts.set(playerId, account);
  return account;
}

function pay(ledger: Ledger, playerId: string, amount: number): void {
  const account = accountOf(ledger, playerId);
  account.paid += amount;
  account.balance += amount;
}

/** Until a night is finished, only its payments count. */
function enterNight(ledger: Ledger, facts: LedgerNight, later: readonly LedgerNight[]): void {
  const paid = totalsBy(facts.payments);
  if (facts.finished) {
    const credits = creditsIn(ledger, paidInAdvance(facts, later));
    const night = { ...facts, credits };
    const settlement = night.paidOut ?? settle(night);
    const { buyIn } = settlement.terms;
    const charges = chargedFor(night, settlement).map((playerId) => ({ playerId, amount: buyIn }));
    const dues = total(charges) - settlement.pot;

    for (const [playerId, amount] of totalsBy(charges)) {
      const account = accountOf(ledger, playerId);
      const unpaid = amount - (paid.get(playerId) ?? 0) - creditAndDebt(account.balance).credit;
      if (!night.tracked && unpaid > 0) pay(ledger, playerId, unpaid);
      account.balance -= amount;
    }
    for (const { playerId, amount } of settlement.prizes.flatMap(({ winners }) => winners))
      accountOf(ledger, playerId).won += amount;
    ledger.kitty += settlement.kitty + dues;
    ledger.nights.set(night.nightId, { settlement, dues, credits });
  }
  for (const [playerId, amount] of paid) pay(ledger, playerId, amount);
}

/** What was in hand for later nights when this one finished. Later money never changes its pot. */
function paidInAdvance({ finishedAt }: LedgerNight, later: readonly LedgerNight[]): Winner[] {
  const isBefore = (time: Date | null): boolean => !!time && !!finishedAt && time < finishedAt;
  return later
    .filter((night) => !isBefore(night.finishedAt))
    .flatMap(({ payments }) => payments.filter(({ at }) => isBefore(at)));
}

function creditsIn({ accounts }: Ledger, inAdvance: readonly Winner[]): Map<string, number> {
  const balances = [...accounts].map(([playerId, { balance }]) => ({ playerId, amount: balance }));
  return new Map([...totalsBy([...balances, ...inAdvance])].filter(([, amount]) => amount > 0));
}

/** A payment goes to her oldest debt first, so a debt that is settled never comes back. */
function settleDebts(ledger: Ledger, laterPayments: readonly Winner[]): void {
  let paidLater = 0;
  for (const [playerId, amount] of totalsBy(laterPayments)) {
    const account = ledger.accounts.get(playerId);
    if (!account) continue;
    const settled = Math.min(amount, creditAndDebt(account.balance).owes);
    account.balance += settled;
    paidLater += settled;
  }
  ledger.carried = { ...ledger.carried, paidLater };
}
