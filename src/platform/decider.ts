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

export interface GameEvent {
  readonly type: string;
}

/** No events means that the command is a repeat: its effect is already there. */
export type Decision<Event> = readonly Event[] | Refusal;

/** A game. `decide` holds all the rules; `evolve` only copies and adds what an event says. */
export interface Decider<State, Command, Event extends GameEvent> {
  readonly initial: State;
  readonly decide: (state: State, command: Command) => Decision<Event>;
  readonly evolve: (state: State, event: Event) => State;
}
