/** Each set of rules adds the codes that it refuses with, by declaration merging. */
export interface RefusalCodes {
  platform: 'not-found' | 'forbidden' | 'id-taken';
}

export type RefusalCode = RefusalCodes[keyof RefusalCodes];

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
