import type { Idempotent } from '../../../platform/idempotency/idempotency-key.js';
import type { Side } from '../../shared-rules.js';
import type { Dice, Outcome } from './dice.js';
import type { AtTable, PlayerCard } from './events.js';
import type { Start } from './night.js';
import type { Rules } from './rules.js';
import type { Seat, Seats } from './seats.js';
import type { MarkCounts, Marks, Points, Report, TurnMarks } from './table.js';

/** With `random`, the dice are those that the server threw. */
export type Thrown =
  { readonly dice: Dice; readonly random?: true } | { readonly outcome: Outcome };

export interface WholeTurn extends TurnMarks {
  readonly points: number;
}

export interface RollEntry {
  readonly number: number;
  readonly thrown: Thrown | WholeTurn;
  /** The club's own, beside those that its dice earn. */
  readonly marks?: MarkCounts;
  readonly seat?: Seat;
  readonly beforeBell?: boolean;
  readonly confirmsBell?: boolean;
  readonly id?: string;
}

/** A table's result as it is handed in: its final points, or only its winner. */
export interface PaperTally {
  readonly result: Points | Side;
  readonly bunkos: Marks;
  readonly bunkettes: Marks;
  readonly wipeouts?: Marks;
  readonly marks?: Report['marks'];
}

/** Only an organiser, or the night's host in her place, may correct a locked round. */
interface Correctable {
  readonly byOrganiser: boolean;
}

interface Ringing {
  readonly round: number;
  /** The table whose key is ringing, if it is a table's. */
  readonly byTable: number | null;
}

interface CommandData {
  StartNight: Start & { rules: Rules; stationary?: readonly string[] };
  TakeBackStart: object;
  ImportNight: { rules: Rules; cards: readonly PlayerCard[]; at: string };
  FinishNight: { openRound?: 'force' | 'discard'; at: string };

  Join: { playerId: string; stationary?: boolean };
  Leave: { playerId: string };
  SetStationary: { playerIds: readonly string[] };
  /** With `own`, the one card is entered by its player. */
  EnterCards: Correctable & { cards: readonly PlayerCard[]; own?: boolean };
  WithdrawCard: { playerId: string };

  /** `at` is in milliseconds since 1970. */
  OpenRound: Ringing & { force: boolean; at: number };
  TakeBackOpening: Ringing;
  RingByHand: Ringing;
  RingByTimer: { round: number; closesAt: number };
  TakeBackRing: Ringing;
  ConfirmBell: AtTable;

  ThrowRolls: AtTable & { rolls: readonly RollEntry[] };
  UndoRoll: AtTable & { number: number };
  ReportTally: AtTable & Correctable & PaperTally;
  WithdrawTally: AtTable & Correctable;
  ChangeChairs: AtTable & Correctable & { seats: Seats; keepMarks?: boolean };
  SeatByHand: { round: number; tables: readonly Seats[]; keepMarks?: boolean };

  KeepLateTaps: AtTable & {
    rolls: readonly RollEntry[];
    undone: readonly number[];
    report?: PaperTally;
  };
  AcceptLateTaps: { number: number; keepMarks?: boolean };
  DismissLateTaps: { number: number };
}

export type NightCommand<Type extends keyof CommandData = keyof CommandData> = {
  [Each in Type]: Readonly<{ type: Each } & CommandData[Each]> & Idempotent;
}[Type];
