import { type Side, otherSide } from '../../shared-rules.js';
import { type Dice, openingRows } from './board.js';
import { type Position, added } from './position.js';
import { passesDice, totalOf } from './turn.js';

const STARTER_POURS = 4;
const OTHER_POURS = 3;

export function rollForQueen(position: Position, dice: Dice): Position {
  if (passesDice(dice)) return { ...position, dice };
  return { ...position, dice, queen: totalOf(dice), phase: 'start-roll' };
}

export function rollForStart(position: Position, dice: Dice): Position {
  const [a, b] = dice;
  if (a === b) return { ...position, dice };
  return { ...position, dice, active: a > b ? 'a' : 'b', phase: 'choose-starter' };
}

export function setUp(position: Position, starter: Side): Position {
  const poured = added(position.stakes, starter, -STARTER_POURS);
  return {
    ...position,
    phase: 'roll',
    active: starter,
    rows: openingRows(starter),
    stakes: added(poured, otherSide(starter), -OTHER_POURS),
  };
}
