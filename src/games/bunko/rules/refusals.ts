/** Titles by code. Programs depend on the codes, so none is ever renamed. */
export const BUNKO_REFUSALS = {
  'round-not-open': 'The opening bell has not rung',
  'round-locked': 'The round is locked',
  'roll-out-of-sequence': 'The roll is not the next one',
  'table-done': 'The table cannot take this',
  'out-of-turn': 'Another seat holds the dice',
  'not-last-roll': 'Only the last standing roll can be undone',
  'round-not-settled': 'A round is still under way',
  'tied-tally': 'No table ends level',
  'invalid-seating': 'The seats break the rules',
  'round-in-use': 'The round already has entries',
  'impossible-outcome': 'The house rules have no such outcome in this round',
  'not-at-table': 'The player does not sit at this table',
  'too-many-rolls': 'The table has reached the limit of rolls in a round',
  'night-in-use': 'The night already has entries',
  'already-accepted': 'The late taps were accepted',
};

declare module '../../../platform/decider.js' {
  interface RefusalCodes {
    /** Only the rules know a night's marks, and whether a turn's points are too few. */
    bunko: keyof typeof BUNKO_REFUSALS | 'invalid-request';
  }
}
