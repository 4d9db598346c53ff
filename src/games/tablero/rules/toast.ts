import type { Refusal } from '../../../platform/decider.js';
import { otherSide } from '../../shared-rules.js';
import type { Action } from './actions.js';
import { sentTo } from './board.js';
import { type InPlay, type Position, added, illegal } from './position.js';
import type { TableroRules } from './rules.js';

export function toast(position: InPlay, { side, column }: Action<'toast'>): Position | Refusal {
  const { claim, rows, stakes, toasts } = position;
  const other = otherSide(side);
  if (claim?.side !== side)
    return illegal(`Side ${other} holds the claim, so only side ${other} may toast.`);

  return {
    ...position,
    claim: null,
    rows: sentTo(other, rows, [column]),
    stakes: added(stakes, stakes[other] > 0 ? other : side, -1),
    toasts: added(toasts, side, 1),
  };
}

export function pickUp({ muggins }: TableroRules, position: InPlay): Position {
  const opponent = otherSide(position.active);
  return { ...position, claim: muggins ? { side: opponent, kind: 'muggins' } : null };
}
