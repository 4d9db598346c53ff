import { Refusal } from '../../../platform/decider.js';
import type { BySide, Side } from '../../shared-rules.js';
import type { Dice, Line, Rows } from './board.js';
import type { TableroRules } from './rules.js';

export const PHASES = [
  'queen-roll',
  'start-roll',
  'choose-starter',
  'roll',
  'move',
  'share',
  'over',
] as const;
export type Phase = (typeof PHASES)[number];

export const CLAIM_KINDS = ['queen', 'muggins'] as const;

/** The right to the Queen's toast. */
export interface Claim {
  readonly side: Side;
  readonly kind: (typeof CLAIM_KINDS)[number];
}

export const ENDINGS = ['line', 'resign', 'report'] as const;
export type Ending = (typeof ENDINGS)[number];

/** All there is to know about a match between two actions. It is stored in events, for good. */
export interface Position {
  readonly phase: Phase;
  readonly active: Side | null;
  readonly queen: number | null;
  /** Null until the starter is chosen. */
  readonly rows: Rows | null;
  readonly stakes: BySide<number>;
  /** The latest roll, whether or not it is still to be moved. */
  readonly dice: Dice | null;
  readonly claim: Claim | null;
  /** The line that is waiting to be shared. */
  readonly line: Line | null;
  readonly winner: Side | null;
  readonly skunk: boolean;
  readonly endedBy: Ending | null;
  readonly lines: BySide<number>;
  readonly toasts: BySide<number>;
}

export function firstPosition({ stake }: TableroRules): Position {
  return {
    phase: 'queen-roll',
    active: null,
    queen: null,
    rows: null,
    stakes: { a: stake, b: stake },
    dice: null,
    claim: null,
    line: null,
    winner: null,
    skunk: false,
    endedBy: null,
    lines: { a: 0, b: 0 },
    toasts: { a: 0, b: 0 },
  };
}

/** A position in phase `roll`, `move` or `share`. */
export interface InPlay extends Position {
  readonly active: Side;
  readonly rows: Rows;
}

export function inPlay(position: Position): InPlay {
  const { active, rows, phase } = position;
  if (!active || !rows) throw new RangeError(`No glasses are in play in phase ${phase}.`);
  return { ...position, active, rows };
}

export function won(position: Position, winner: Side, endedBy: Ending, skunk = false): Position {
  return {
    ...position,
    phase: 'over',
    active: null,
    claim: null,
    line: null,
    winner,
    skunk,
    endedBy,
  };
}

export function added(counts: BySide<number>, side: Side, amount: number): BySide<number> {
  return { ...counts, [side]: counts[side] + amount };
}

export function illegal(detail: string): Refusal {
  return new Refusal('illegal-action', detail);
}
