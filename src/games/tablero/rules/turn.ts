import type { Refusal } from '../../../platform/decider.js';
import { otherSide } from '../../shared-rules.js';
import { type Dice, type Move, afterSteps, isSameMove, lineOn, movesFor } from './board.js';
import { type Claim, type InPlay, type Position, added, illegal } from './position.js';

const PASSING_TOTALS = [7, 11, 12];

export function totalOf([first, second]: Dice): number {
  return first + second;
}

export function passesDice(dice: Dice): boolean {
  return PASSING_TOTALS.includes(totalOf(dice));
}

export function roll(position: InPlay, dice: Dice): Position {
  const { active, rows, queen, stakes } = position;
  const canToast = totalOf(dice) === queen && stakes.a + stakes.b > 0;
  const claim: Claim | null = canToast ? { side: active, kind: 'queen' } : null;
  const rolled = { ...position, dice, claim };

  if (!passesDice(dice) && movesFor(rows, dice).length > 0) return { ...rolled, phase: 'move' };
  return claim ? rolled : { ...rolled, active: otherSide(active) };
}

export function legalMoves({ phase, rows, dice }: Position): Move[] {
  return phase === 'move' && rows && dice ? movesFor(rows, dice) : [];
}

export function move(position: InPlay, steps: Move): Position | Refusal {
  const legal = legalMoves(position);
  if (!legal.some((each) => isSameMove(each, steps))) return illegalMove(position, steps, legal);

  const rows = afterSteps(position.rows, steps);
  const line = lineOn(rows);
  if (!line) return { ...position, rows, phase: 'roll' };
  const lines = added(position.lines, position.active, 1);
  return { ...position, rows, line, lines, claim: null, phase: 'share' };
}

function illegalMove({ rows, dice }: InPlay, steps: Move, legal: readonly Move[]): Refusal {
  const distances = steps.map(({ column, to }) => Math.abs(to - (rows[column] ?? to)));
  const fault =
    steps[0].column === steps[1].column
      ? `That moves the glass in column ${steps[0].column} twice.`
      : `That moves the glasses by ${distances.join(' and ')} rows.`;
  const example = legal[0]?.map(({ column, to }) => `column ${column} to row ${to}`).join(' and ');
  return illegal(
    `${fault} Two different glasses must move, by exactly ${String(dice?.join(' and '))} rows: ` +
      `for example ${String(example)}. The match's legalMoves has them all.`,
  );
}
