import type { RefusalCode } from '../decider.js';

type Meaning = readonly [status: number, title: string];

/** Every code that the API can answer with. Programs depend on these, so none is ever renamed. */
export const PROBLEMS = {
  'invalid-request': [400, 'The request is malformed'],
  unauthenticated: [401, 'A valid key is needed'],
  forbidden: [403, 'This key may not do that'],
  'not-found': [404, 'There is no such thing in this club'],
  'too-large': [413, 'The request is too large'],
  'rate-limited': [429, 'Too many requests'],
  'internal-error': [500, 'The server failed'],
  unavailable: [503, 'The server cannot answer just now'],

  'id-taken': [409, 'The id was already used for something else'],
  'season-in-use': [409, 'The season already has nights'],
  'player-erased': [409, 'The player was erased'],
  'played-together': [409, 'The two players sat in one night'],
  'same-player': [409, 'The two are one player'],
  'invalid-substitute': [409, 'She cannot be the substitute'],
  'night-cancelled': [409, 'The night is cancelled'],
  'schedule-ended': [409, 'The schedule has ended'],

  'not-level': [409, 'The player is not among those who are level'],
  'not-a-draw': [409, 'The prize is not decided in that way'],
  'nobody-eligible': [409, 'Nobody can win the prize'],

  'wrong-game': [409, 'This route belongs to the other game'],
  'night-not-playing': [409, 'The night is not being played'],
  'already-started': [409, 'The night has already started'],
  'too-many-players': [409, 'The night is full'],
  'too-few-players': [409, 'The night needs two people'],

  'round-not-open': [409, 'The opening bell has not rung'],
  'round-locked': [409, 'The round is locked'],
  'roll-out-of-sequence': [409, 'The roll is not the next one'],
  'table-done': [409, 'The table cannot take this'],
  'out-of-turn': [409, 'Another seat holds the dice'],
  'not-last-roll': [409, 'Only the last standing roll can be undone'],
  'round-not-settled': [409, 'A round is still under way'],
  'tied-tally': [409, 'No table ends level'],
  'invalid-seating': [409, 'The seats break the rules'],
  'round-in-use': [409, 'The round already has entries'],
  'impossible-outcome': [409, 'The house rules have no such outcome in this round'],
  'not-at-table': [409, 'The player does not sit at this table'],
  'too-many-rolls': [409, 'The table has reached the limit of rolls in a round'],

  'action-out-of-sequence': [409, 'The action is not the next one'],
  'already-planned': [409, 'The night already has another plan'],
  'too-many-actions': [409, 'The match has reached the limit of actions'],
  'illegal-action': [409, 'The rules do not allow the action'],
  'not-last-action': [409, 'Only the last standing action can be undone'],
} as const satisfies Record<RefusalCode, Meaning> & Record<string, Meaning>;

export type ProblemCode = keyof typeof PROBLEMS;
