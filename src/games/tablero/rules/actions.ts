import type { Side } from '../../shared-rules.js';
import { type Dice, type Move, isSameMove } from './board.js';

export const ACTION_TYPES = [
  'roll',
  'choose-starter',
  'move',
  'toast',
  'pick-up',
  'share',
  'resign',
  'report',
] as const;
export type ActionType = (typeof ACTION_TYPES)[number];

/** How many of a line's glasses each gets. `self` is its maker. */
export interface Share {
  readonly self: number;
  readonly opponent: number;
  readonly spectators: number;
}

interface ActionData {
  /** With `random`, the dice are those that the server threw. */
  roll: { dice: Dice; random: boolean };
  'choose-starter': { side: Side };
  move: { moves: Move };
  toast: { side: Side; column: number };
  'pick-up': object;
  share: Share;
  resign: { side: Side };
  report: { winner: Side; skunk: boolean };
}

export type Action<Type extends ActionType = ActionType> = {
  [Each in Type]: Readonly<{ type: Each } & ActionData[Each]>;
}[Type];

/** Whether `again` asks for what `first` did. The server's dice differ with every try. */
export function isSameAction(first: Action, again: Action): boolean {
  if (first.type === 'roll' && again.type === 'roll')
    return again.random ? first.random : first.dice.join() === again.dice.join();
  if (first.type === 'move' && again.type === 'move') return isSameMove(first.moves, again.moves);
  const fields = new Map<string, unknown>(Object.entries(first));
  return Object.entries(again).every(([name, value]) => fields.get(name) === value);
}

/** No other action can give a match its winner. */
export function canEndMatch({ type }: Action): boolean {
  return type === 'share' || type === 'resign' || type === 'report';
}
