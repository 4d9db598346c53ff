import type { Idempotent } from '../../../platform/idempotency/idempotency-key.js';
import type { Side } from '../../shared-rules.js';
import type { Dice, Outcome } from './dice.js';
import type { AtTable, PlayerCard } from './events.js';
import type { Start } from './night.js';
import type { Rules } from './rules.js';
import type { Seat, Seats } from './seats.js';
import type { Marks, Points } from './table.js';

/** With `random`, the dice are those that the server threw. */
export type Thrown =
  { readonly dice: Dice; readonly random?: true } | { readonly outcome: Outcome };

export interface RollEntry {
  readonly number: number;
  readonly thrown: Thrown;
  readonly seat?: Seat;
  readonly beforeBell?: boolean;
  readonly id?: string;
}

/** Only an organiser may correct a locked round. */
interface Correctable {
  readonly byOrganiser: boolean;
}

interface Ringing {
  readonly round: number;
  /** The table whose key is ringing, if it is a table's. */
  readonly byTable: number | null;
}

interface CommandData {
  StartNight: Start & { rules: Rules };
  ImportNight: { rules: Rules; cards: readonly PlayerCard[]; at: string };
  FinishNight: { openRound?: 'force' | 'discard'; at: string };

  Join: { playerId: string };
  Leave: { playerId: string };
  EnterCard: PlayerCard;
  WithdrawCard: { playerId: string };

  OpenRound: Ringing & { force: boolean };
  TakeBackOpening: Ringing;
  RingByHand: Ringing;
  TakeBackRing: Ringing;

  ThrowRolls: AtTable & { rolls: readonly RollEntry[] };
  UndoRoll: AtTable & { number: number };
  ReportTally: AtTable & Correctable & { result: Points | Side; bunkos: Marks; bunkettes: Marks };
  WithdrawTally: AtTable & Correctable;
  ChangeChairs: AtTable & Correctable & { seats: Seats };
  SeatByHand: { round: number; tables: readonly Seats[] };
}

export type NightCommand<Type extends keyof CommandData = keyof CommandData> = {
  [Each in Type]: Readonly<{ type: Each } & CommandData[Each]> & Idempotent;
}[Type];
