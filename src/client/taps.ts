import type { Problem } from './errors.js';
import type { Dice, Models, Outcome } from './models.js';

/** A roll as a scorekeeper enters it. */
export type Thrown = ({ readonly outcome: Outcome } | { readonly dice: Dice }) & {
  /** True by default. Pass false once the scorekeeper has heard the closing bell. */
  readonly beforeBell?: boolean;
  /** For a table's first roll, if seat 1 did not throw it. */
  readonly seat?: number;
  /** The club's own marks, by key, beside those that its dice earn. */
  readonly marks?: Readonly<Record<string, number>>;
  /** This device will call `confirmBell`. From the closing bell until then, the table is `silent`. */
  readonly confirmsBell?: boolean;
};

/** A whole turn as a scorekeeper enters it. */
export interface ScoredTurn {
  /** Who threw. The seats between the last to throw and hers scored nothing. */
  readonly seat: number;
  /** With what her Bunkos and Bunkettes are worth. */
  readonly points: number;
  readonly bunkos?: number;
  readonly bunkettes?: number;
  readonly wipeout?: boolean;
  /** The club's own marks, by key. */
  readonly marks?: Readonly<Record<string, number>>;
  /** True by default, which suits a turn that was under way at the bell too. */
  readonly beforeBell?: boolean;
  readonly confirmsBell?: boolean;
  readonly outcome?: undefined;
}

export type RollOrTurn = Thrown | ScoredTurn;

/** A roll or a turn as this device knows it. The server fills in what the scorekeeper left out. */
export interface KnownRoll extends Partial<Omit<ScoredTurn, 'outcome'>> {
  readonly number: number;
  readonly outcome?: Outcome | 'turn';
  readonly dice?: Dice | null;
  readonly voided?: boolean;
}

/** Something that the scorekeeper did, and that the server has not confirmed. */
export interface Tap<Entered = Thrown> {
  readonly id: string;
  readonly round: number;
  readonly number: number;
  /** Null for the undoing of roll `number`. */
  readonly thrown: Entered | null;
  /** It has left the device at least once, so the server may have it. */
  readonly offered?: boolean;
}

/** A tap that the server refused, and those of its round that were waiting behind it. */
export interface Refusal<Entered = Thrown> {
  readonly id: string;
  readonly round: number;
  readonly problem: Problem;
  readonly taps: readonly Tap<Entered>[];
  /** The standing rolls as this device had them, with these taps. */
  readonly rolls: readonly KnownRoll[];
  /** Present once the taps are meant for the organiser, who can accept them at the desk. */
  readonly handover?: Handover;
}

export interface Handover {
  readonly id: string;
  readonly status: 'waiting' | 'delivered' | 'refused';
}

/** What a queue keeps on the device. Phones hold these across upgrades, so only add to it. */
export interface Ledger {
  /** By round, in order, voided ones too. */
  readonly confirmed: Readonly<Partial<Record<number, readonly KnownRoll[]>>>;
  readonly waiting: readonly Tap<RollOrTurn>[];
  readonly refused: readonly Refusal<RollOrTurn>[];
}

export const EMPTY_LEDGER: Ledger = { confirmed: {}, waiting: [], refused: [] };

/** Whether the room had moved on, so that only the organiser can have the taps counted. */
export function isTooLate({ problem }: Refusal<RollOrTurn>): boolean {
  return problem.code === 'round-locked' || problem.code === 'night-not-playing';
}

export function standingIn({ confirmed, waiting }: Ledger, round: number): KnownRoll[] {
  const taps = waiting.filter((tap) => tap.round === round);
  // From the first waiting roll on, a confirmed one is either its echo or another phone's.
  const firstOwn = taps.find((tap) => tap.thrown)?.number ?? Infinity;
  return taps.reduce<KnownRoll[]>(
    (rolls, { number, thrown }) =>
      thrown ? [...rolls, knownAs(number, thrown)] : rolls.filter((roll) => roll.number !== number),
    (confirmed[round] ?? []).filter((roll) => !roll.voided && roll.number < firstOwn),
  );
}

function knownAs(number: number, thrown: RollOrTurn): KnownRoll {
  return 'points' in thrown ? { number, ...thrown, outcome: 'turn' } : { number, ...thrown };
}

/** What to enter to have the same roll or turn again. */
export function thrownAs(roll: KnownRoll): RollOrTurn {
  const {
    outcome = 'miss',
    dice,
    seat = 1,
    points = 0,
    bunkos,
    bunkettes,
    wipeout,
    beforeBell,
  } = roll;
  const marks = roll.marks && { marks: roll.marks };
  if (outcome === 'turn') return { seat, points, bunkos, bunkettes, wipeout, beforeBell, ...marks };
  return { ...(dice ? { dice } : { outcome }), seat: roll.seat, beforeBell, ...marks };
}

export function withRoll(ledger: Ledger, id: string, round: number, thrown: RollOrTurn): Ledger {
  const waiting = ledger.waiting.filter((tap) => tap.round === round && tap.thrown);
  // The desk takes a late tap to replace an earlier one with its number.
  const late = ledger.refused
    .filter((refusal) => refusal.round === round && isTooLate(refusal))
    .flatMap(({ taps }) => taps.filter((tap) => tap.thrown));
  const last = waiting.at(-1) ?? late.at(-1) ?? ledger.confirmed[round]?.at(-1);
  const number = (last?.number ?? 0) + 1;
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

/**
 * Takes the server's list of a round's rolls over what was `known` when it was asked for.
 * Gives also the standing rolls that the server no longer has, as after a restore.
 */
export function withReading(
  ledger: Ledger,
  round: number,
  known: readonly KnownRoll[],
  reading: readonly KnownRoll[],
): { ledger: Ledger; lost: KnownRoll[] } {
  const newsSince = (ledger.confirmed[round] ?? []).filter(
    ({ number, voided }) => !known.some((roll) => roll.number === number && roll.voided === voided),
  );
  const cleared = { ...ledger, confirmed: { ...ledger.confirmed, [round]: reading } };
  return {
    ledger: withNews(cleared, round, newsSince),
    lost: known.filter(({ number, voided }) => !voided && number > reading.length),
  };
}

/** The server has none of a round's taps, so those that were undone need never be sent. */
export function withRoundHeld(ledger: Ledger, round: number): Ledger {
  const held = ledger.waiting.filter((tap) => tap.round === round);
  return withTapsAgain(withoutWaiting(ledger, round), held);
}

export function withoutWaiting(ledger: Ledger, round: number): Ledger {
  return { ...ledger, waiting: ledger.waiting.filter((tap) => tap.round !== round) };
}

/** What came after a refused tap rests on it, so it is set aside too. */
export function withRefusal(
  ledger: Ledger,
  { id, round }: Tap<RollOrTurn>,
  problem: Problem,
): Ledger {
  if (!ledger.waiting.some((tap) => tap.id === id)) return ledger;
  const taps = ledger.waiting.filter((tap) => tap.round === round);
  return {
    ...withoutWaiting(ledger, round),
    refused: [...ledger.refused, { id, round, problem, taps, rolls: standingIn(ledger, round) }],
  };
}

export function withoutRefusal(ledger: Ledger, id: string): Ledger {
  return { ...ledger, refused: ledger.refused.filter((refusal) => refusal.id !== id) };
}

/** Puts refused taps back in line, numbered to follow the rolls that the table has now. */
export function withSecondTry(ledger: Ledger, { id, taps }: Refusal<RollOrTurn>): Ledger {
  return withTapsAgain(withoutRefusal(ledger, id), taps);
}

export function withTapsAgain(ledger: Ledger, taps: readonly Tap<RollOrTurn>[]): Ledger {
  return withoutUndone(taps).reduce((next, { id, round, number, thrown }) => {
    if (!thrown) return withUndo(next, id, round, number);
    // Only a table's first roll may choose its seat.
    const followsOn = !('points' in thrown) && standingIn(next, round).length > 0;
    return withRoll(next, id, round, followsOn ? { ...thrown, seat: undefined } : thrown);
  }, ledger);
}

/** Leaves out each roll that one of these taps undoes, and that undo. */
export function withoutUndone(taps: readonly Tap<RollOrTurn>[]): Tap<RollOrTurn>[] {
  return taps.filter(
    (tap) => !taps.some((other) => other.number === tap.number && !other.thrown !== !tap.thrown),
  );
}

export function withHandover(ledger: Ledger, id: string, handover: Handover): Ledger {
  const refused = ledger.refused.map((each) => (each.id === id ? { ...each, handover } : each));
  return { ...ledger, refused };
}

export function entryOf({
  id,
  number,
  thrown,
}: Tap<RollOrTurn>): Models['RollBatch']['rolls'][number] {
  return { id, number, ...thrown };
}
