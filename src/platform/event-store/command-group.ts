import { type GameEvent, Refusal } from '../decider.js';
import type { Append } from './append.js';
import type { Head, Replay, StreamKind } from './stream-kind.js';

export interface QueuedCommand<Command> {
  /** Null only reads. */
  readonly command: Command | null;
  readonly keyId: string | null;
}

/** The stream just after a command, or as it stood when the command was refused. */
export interface CommandResult<State> extends Head<State> {
  /** False for a repeat or a refusal. */
  readonly recorded: boolean;
  readonly refusal: Refusal | null;
}

/** What one command did to a stream. */
export interface Change<State, Event> {
  readonly before: State;
  readonly after: State;
  readonly events: readonly Event[];
}

export interface DecidedGroup<State, Event> {
  readonly head: Head<State>;
  readonly changes: readonly Change<State, Event>[];
  readonly results: readonly PromiseSettledResult<CommandResult<State>>[];
  readonly start: Replay<State>;
  readonly events: Append['events'];
}

/** Decides commands one after another on scratch state. One that throws harms no other. */
export function decideGroup<State, Command, Event extends GameEvent>(
  kind: StreamKind<State, Command, Event>,
  start: Replay<State>,
  orders: readonly QueuedCommand<Command>[],
): DecidedGroup<State, Event> {
  let head: Head<State> = start;
  const changes: Change<State, Event>[] = [];
  const events: { event: Event; keyId: string | null }[] = [];

  const decide = ({ command, keyId }: QueuedCommand<Command>): CommandResult<State> => {
    const decision = command === null ? [] : kind.decide(head.state, command);
    if (decision instanceof Refusal)
      return { state: head.state, version: head.version, recorded: false, refusal: decision };
    const before = head.state;
    head = {
      state: decision.reduce((state, event) => kind.evolve(state, event), head.state),
      version: head.version + decision.length,
    };
    if (decision.length > 0) changes.push({ before, after: head.state, events: decision });
    for (const event of decision) events.push({ event, keyId });
    return {
      state: head.state,
      version: head.version,
      recorded: decision.length > 0,
      refusal: null,
    };
  };

  const results = orders.map((order): PromiseSettledResult<CommandResult<State>> => {
    try {
      return { status: 'fulfilled', value: decide(order) };
    } catch (reason) {
      return { status: 'rejected', reason };
    }
  });

  return { start, head, changes, results, events };
}

/** What stores a group that has events. */
export function appendFor<State, Command, Event extends GameEvent>(
  { projections }: StreamKind<State, Command, Event>,
  id: string,
  { start, head, events }: DecidedGroup<State, Event>,
): Append {
  const changes = projections.map((projection) => projection.changes(start.state, head.state));
  return { id, expectedVersion: start.version, expectedLastAt: start.lastAt, events, changes };
}
