import type { Models, Outcome } from '../../../client/index.js';
import { markFigures } from '../../ui/figures.js';
import { say } from '../../ui/words.js';

export function targetWord(target: number): string {
  return ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'][target - 1] ?? String(target);
}

const OUTCOME_WORDS: Record<Outcome, string> = {
  miss: 'Miss',
  one: 'One',
  two: 'Two',
  bunkette: 'Bunkette',
  bunko: 'Bunko',
  wipeout: 'Wipeout',
};

export function outcomeWord(outcome: Outcome): string {
  return say(OUTCOME_WORDS[outcome]);
}

/** What is counted for each player at a table, under these rules. */
export function marksUnder(rules: object): string[] {
  const wipeouts = (rules as Models['BunkoHouseRules']).wipeout ? ['wipeouts'] : [];
  return ['bunkos', 'bunkettes', ...wipeouts, ...markFigures(rules)];
}

export const TABLE_WORDS: Record<Models['Tally']['status'], string> = {
  waiting: 'Waiting',
  playing: 'Playing',
  'finishing-turn': 'Last turn',
  tiebreak: 'Tiebreak',
  done: 'Done',
  unreported: 'No result',
};

/** After the bell a table without entries is level, but most likely it is keeping score on paper. */
function isOnPaper({ status, nextRoll }: Models['Tally']): boolean {
  return status === 'tiebreak' && nextRoll === 1;
}

/** How a table stands, as the rest of the room knows it. */
export function tableWords(tally: Models['Tally']): string {
  if (tally.silent) return 'No word yet';
  return isOnPaper(tally) ? 'Not in yet' : TABLE_WORDS[tally.status];
}

/** Without the figures that the room must not yet believe. */
export function asShown(tally: Models['Tally']): Models['Tally'] {
  if (tally.silent) return { ...tally, status: 'unreported', winner: null, turn: null };
  return isOnPaper(tally) ? { ...tally, points: null, turn: null } : tally;
}
