import type { RefusalCode } from '../decider.js';

type Meaning = readonly [status: number, title: string];

/** Programs depend on these codes, so none is ever renamed. */
const SHARED = {
  'invalid-request': [400, 'The request is malformed'],
  unauthenticated: [401, 'A valid key is needed'],
  forbidden: [403, 'This key may not do that'],
  'not-approved': [403, 'The request to join has not been approved yet'],
  'sign-up-closed': [403, 'Only the admin makes clubs on this server'],
  'not-found': [404, 'There is no such thing in this club'],
  'method-not-allowed': [405, 'The address does not take this method'],
  'changed-since': [412, 'It has changed since it was read'],
  'too-large': [413, 'The request is too large'],
  'rate-limited': [429, 'Too many requests'],
  'internal-error': [500, 'The server failed'],
  unavailable: [503, 'The server cannot answer just now'],

  'id-taken': [409, 'The id was already used for something else'],
  'version-ahead': [409, 'The log has not reached that version'],
  'last-organiser-key': [409, 'No organiser could get into the club'],
  'mail-off': [409, 'The server sends no mail'],
  'too-many-clubs': [409, 'The limit of new clubs is reached'],
  'too-many-join-requests': [409, 'Too many requests to join are waiting'],
  'already-approved': [409, 'The request to join was approved'],
  'too-many-keys': [409, 'The club has reached the limit of keys'],
  'season-in-use': [409, 'The season is in use'],
  'next-season-exists': [409, 'The season already has a next one'],
  'player-erased': [409, 'The player was erased'],
  'played-together': [409, 'The two players sat in one night'],
  'same-player': [409, 'The two are one player'],
  'invalid-substitute': [409, 'She cannot be the substitute'],
  'seat-taken': [409, 'The seat is not open'],
  'already-coming': [409, 'She is coming already'],
  'club-full': [409, 'The club has reached a limit'],
  'night-cancelled': [409, 'The night is cancelled'],
  'schedule-ended': [409, 'The schedule has ended'],

  'not-level': [409, 'The player is not among those who are level'],
  'not-a-draw': [409, 'The prize is not decided in that way'],
  'nobody-eligible': [409, 'Nobody can win the prize'],
  'night-not-finished': [409, 'The night is not finished'],
  'already-paid-out': [409, 'The night is paid out'],
  'currency-in-use': [409, 'Money is recorded in the currency'],
  'too-many-entries': [409, 'The kitty has too many entries'],

  'too-many-webhooks': [409, 'The club has reached the limit of webhooks'],
  'webhook-off': [409, 'The webhook is switched off'],
  'wrong-game': [409, 'This route belongs to the other game'],
} as const satisfies Record<string, Meaning>;

export type ProblemCode = keyof typeof SHARED | RefusalCode;

/** Every code that the API can answer with, once the games have added theirs. */
export const PROBLEMS = { ...SHARED } as Record<string, Meaning> as Record<ProblemCode, Meaning>;

/** Takes titles by code. What the rules refuse is always a conflict. */
export function addRefusals(titles: Readonly<Record<string, string>>): void {
  for (const [code, title] of Object.entries(titles)) PROBLEMS[code as ProblemCode] = [409, title];
}
