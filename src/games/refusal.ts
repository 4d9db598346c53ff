export type RefusalCode =
  | 'not-found'
  | 'forbidden'
  | 'id-taken'
  | 'night-not-playing'
  | 'already-started'
  | 'round-not-open'
  | 'round-locked'
  | 'roll-out-of-sequence'
  | 'table-done'
  | 'out-of-turn'
  | 'not-last-roll'
  | 'round-not-settled'
  | 'tied-tally'
  | 'invalid-seating'
  | 'round-in-use'
  | 'impossible-outcome'
  | 'not-at-table'
  | 'too-many-rolls'
  | 'too-many-players'
  | 'too-few-players'
  | 'action-out-of-sequence'
  | 'already-planned'
  | 'too-many-actions'
  | 'illegal-action'
  | 'not-last-action';

/** The rules' way of saying no. `detail` tells a person what to do instead. */
export class Refusal {
  constructor(
    readonly code: RefusalCode,
    readonly detail: string,
  ) {}
}
