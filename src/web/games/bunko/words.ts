import type { Models, Outcome } from '../../../client/index.js';

export function targetWord(target: number): string {
  return ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'][target - 1] ?? String(target);
}

export const OUTCOME_WORDS: Record<Outcome, string> = {
  miss: 'Miss',
  one: 'One',
  two: 'Two',
  bunkette: 'Bunkette',
  bunko: 'Bunko',
  wipeout: 'Wipeout',
};

export const TABLE_WORDS: Record<Models['Tally']['status'], string> = {
  waiting: 'Waiting',
  playing: 'Playing',
  'finishing-turn': 'Last turn',
  tiebreak: 'Tiebreak',
  done: 'Done',
  unreported: 'No result',
};
