import type { Refusal } from '../../../platform/decider.js';
import { otherSide } from '../../shared-rules.js';
import type { Action, ActionType } from './actions.js';
import { rollForQueen, rollForStart, setUp } from './opening.js';
import { type Phase, type Position, illegal, inPlay, won } from './position.js';
import type { TableroRules } from './rules.js';
import { share } from './sharing.js';
import { pickUp, toast } from './toast.js';
import { move, roll } from './turn.js';

const AWAITED: Readonly<Record<Exclude<Phase, 'over'>, ActionType>> = {
  'queen-roll': 'roll',
  'start-roll': 'roll',
  'choose-starter': 'choose-starter',
  roll: 'roll',
  move: 'move',
  share: 'share',
};

/** The one that the phase is waiting for comes first. */
export function legalActions({ phase, claim }: Position): ActionType[] {
  if (phase === 'over') return [];
  const types = [AWAITED[phase]];
  if (claim) types.push('toast');
  if (claim?.kind === 'queen' && phase === 'roll') types.push('pick-up');
  return [...types, 'resign', 'report'];
}

/** The position after an action, or what would be legal instead. */
export function play(rules: TableroRules, position: Position, action: Action): Position | Refusal {
  if (!legalActions(position).includes(action.type)) return outOfPlace(position, action.type);
  switch (action.type) {
    case 'roll':
      if (position.phase === 'queen-roll') return rollForQueen(position, action.dice);
      if (position.phase === 'start-roll') return rollForStart(position, action.dice);
      return roll(inPlay(position), action.dice);
    case 'choose-starter':
      return setUp(position, action.side);
    case 'move':
      return move(inPlay(position), action.moves);
    case 'toast':
      return toast(inPlay(position), action);
    case 'pick-up':
      return pickUp(rules, inPlay(position));
    case 'share':
      return share(rules, inPlay(position), action);
    case 'resign':
      return won(position, otherSide(action.side), 'resign');
    case 'report':
      return won(position, action.winner, 'report', action.skunk);
  }
}

function outOfPlace(position: Position, type: ActionType): Refusal {
  const { phase, winner } = position;
  if (winner)
    return illegal(`The match is over: side ${winner} won. To change that, undo its last action.`);
  const instead = legalActions(position).join(', ');
  return illegal(`${whyNot(position, type)} In phase ${phase} the legal actions are: ${instead}.`);
}

function whyNot({ claim, phase }: Position, type: ActionType): string {
  if (type === 'toast') return "Nobody holds a claim to the Queen's toast.";
  if (type !== 'pick-up') return `This is not the time to ${type.replace('-', ' the ')}.`;
  return claim?.kind === 'queen' && phase === 'move'
    ? 'The roller must move before picking up the dice.'
    : "A pick-up is entered only while the roller has a claim to the Queen's toast.";
}
