import type { Models, Side } from '../../../client/index.js';
import { nameOf } from '../../ui/words.js';

type Match = Models['Match'];

export function playerOn({ names }: Pick<Match, 'names'>, side: Side): string {
  return nameOf({ name: names[side] });
}

export function pairingOf(match: Pick<Match, 'names'>): string {
  return `${playerOn(match, 'a')} v ${playerOn(match, 'b')}`;
}

export function columnName(column: number): string {
  return String.fromCharCode(65 + column);
}

/** As on a chessboard, from a's side: A1 is at her left hand. */
export function squareName(column: number, row: number): string {
  return `${columnName(column)}${row + 1}`;
}

/** What the match is waiting for, or how it ended. */
export function stateOf(match: Match): string {
  if (match.cancelled) return 'Set aside';
  if (match.winner) return `${playerOn(match, match.winner)} won${match.skunk ? ': a skunk!' : ''}`;
  const who = match.active ? playerOn(match, match.active) : '';
  return {
    'queen-roll': "Roll for the Queen's number",
    'start-roll': "Roll a die each. Tap A's first",
    'choose-starter': `${who} chooses who starts`,
    roll: `${who} to roll`,
    move: `${who} to move`,
    share: `A line! ${who} shares it out`,
    over: 'Over',
  }[match.phase];
}

/** Null until the final is over. */
export function championOf({ players, winnerId }: Models['KnockOut']): string | null {
  const winner = players.find(({ id }) => id === winnerId);
  return winner ? `${nameOf(winner)} wins the knock-out` : null;
}
