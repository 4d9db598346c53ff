import type { Problem } from './errors.js';
import type { Dice, Models, Outcome } from './models.js';

/** A roll as a scorekeeper enters it. */
export type Thrown = ({ readonly outcome: Outcome } | { readonly dice: Dice }) & {
  /** True by default. Pass false once the scorekeeper has heard the closing bell. */
  readonly beforeBell?: boolean;
  /** For a table's first roll, if seat 1 did not throw it. */
  readonly seat?: number;
};

/** A roll as this device knows it. The server fills in what the scorekeeper left out. */
export interface KnownRoll {
  readonly number: number;
  readonly outcome?: Models['Roll']['outcome'];
  readonly dice?: Dice | null;
  readonly seat?: number;
  readonly beforeBell?: boolean;
  readonly voided?: boolean;
}

/** Something that the scorekeeper did, and that the server has not confirmed. */
export interface Tap {
  readonly id: string;
  readonly round: number;
  readonly number: number;
  /** Null for the undoing of roll `number`. */
  readonly thrown: Thrown | null;
  /** It has left the device at least once, so the server may have it. */
  readonly offered?: boolean;
}

/** A tap that the server refused, and those of its round that were waiting behind it. */
export interface Refusal {
  readonly id: string;
  readonly round: number;
  readonly problem: Problem;
  readonly taps: readonly Tap[];
  /** The standing rolls as this device had them, with these taps. */
  readonly rolls: readonly KnownRoll[];
}

/** What a queue keeps on the device. */
export interface Ledger {
  /** By round, in order, voided ones too. */
  readonly confirmed: Readonly<Partial<Record<number, readonly KnownRoll[]>>>;
  readonly waiting: readonly Tap[];
  readonly refused: readonly Refusal[];
}

export const EMPTY_LEDGER: Ledger = { confirmed: {}, waiting: [], refused: [] };

export function standingIn({ confirmed, waiting }: Ledger, round: number): KnownRoll[] {
  const taps = waiting.filter((tap) => tap.round === round);
  // From the first waiting roll on, a confirmed one is either its echo or another phone's.
  const firstOwn = taps.find((tap) => tap.thrown)?.number ?? Infinity;
  return taps.reduce<KnownRoll[]>(
    (rolls, { number, thrown }) =>
      thrown ? [...rolls, { number, ...thrown }] : rolls.filter((roll) => roll.number !== number),
    (confirmed[round] ?? []).filter((roll) => !roll.voided && roll.number < firstOwn),
  );
}

export function withRoll(ledger: Ledger, id: string, round: number, thrown: Thrown): Ledger {
  const waiting = ledger.waiting.filter((tap) => tap.round === round && tap.thrown);
  const number = ((waiting.at(-1) ?? ledger.confirmed[round]?.at(-1))?.number ?? 0) + 1;
  const tap = { id, round, number, thrown: { ...thrown, beforeBell: thrown.beforeBell ?? true } };
  return { ...ledger, waiting: [...ledger.waiting, tap] };
}

/** A roll that never left the device is simply forgotten. Any other must be voided. */
export function withUndo(ledger: Ledger, id: string, round: number, number: number): Ledger {
  const unsent = ledger.waiting.find(
    (tap) => tap.round === round && tap.number === number && tap.thrown && !tap.offered,
  );
  const waiting = unsent
    ? ledger.waiting.filter((tap) => tap !== unsent)
    : [...ledger.waiting, { id, round, number, thrown: null }];
  return { ...ledger, waiting };
}

/** News may come late or twice. Rolls are only ever added or voided, so any order will do. */
export function withNews(ledger: Ledger, round: number, news: readonly KnownRoll[]): Ledger {
  const rolls = new Map(ledger.confirmed[round]?.map((roll) => [roll.number, roll]));
  for (const roll of news) {
    const known = rolls.get(roll.number);
    rolls.set(roll.number, { ...known, ...roll, voided: known?.voided === true || roll.voided });
  }
  const stillNeeded = Object.entries(ledger.confirmed).filter(
    ([each]) => Number(each) >= round - 1 || ledger.waiting.some((tap) => tap.round === +each),
  );
  const inOrder = [...rolls.values()].sort((one, other) => one.number - other.number);
  return { ...ledger, confirmed: { ...Object.fromEntries(stillNeeded), [round]: inOrder } };
}

/** What came after a refused tap rests on it, so it is set aside too. */
export function withRefusal(ledger: Ledger, { id, round }: Tap, problem: Problem): Ledger {
  if (!ledger.waiting.some((tap) => tap.id === id)) return ledger;
  const taps = ledger.waiting.filter((tap) => tap.round === round);
  return {
    ...ledger,
    waiting: ledger.waiting.filter((tap) => tap.round !== round),
    refused: [...ledger.refused, { id, round, problem, taps, rolls: standingIn(ledger, round) }],
  };
}

export function withoutRefusal(ledger: Ledger, id: string): Ledger {
  return { ...ledger, refused: ledger.refused.filter((refusal) => refusal.id !== id) };
}

/** Puts refused taps back in line, numbered to follow the rolls that the table has now. */
export function withSecondTry(ledger: Ledger, { id, round, taps }: Refusal): Ledger {
  const cancelled = (tap: Tap): boolean =>
    taps.some((other) => other.number === tap.number && !other.thrown !== !tap.thrown);
  return taps
    .filter((tap) => !cancelled(tap))
    .reduce(
      (next, tap) =>
        tap.thrown
          ? withRoll(next, tap.id, round, tap.thrown)
          : withUndo(next, tap.id, round, tap.number),
      withoutRefusal(ledger, id),
    );
}

export function entryOf({ id, number, thrown }: Tap): Models['RollEntry'] {
  return { id, number, ...thrown };
}
