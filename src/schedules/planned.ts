import type { Aspect, Entry } from '../nights/calendar/entry.js';

/** A night as its schedule sees it. Lists of them are in the order of their slots. */
export interface Planned extends Entry {
  /** Null until it is stored. */
  readonly id: string | null;
  readonly slotAt: Date;
  readonly turn: number;
  /** The schedule no longer has a date for it. */
  readonly dropped: boolean;
  readonly byHand: readonly Aspect[];
  readonly played: boolean;
}
