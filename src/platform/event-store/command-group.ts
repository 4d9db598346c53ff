import { type GameEvent, Refusal } from '../decider.js';
import type { Append } from './append.js';
import type { Head, StreamKind } from './stream-kind.js';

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

export interface DecidedGroup<State> {
  readonly head: Head<State>;
  readonly results: readonly PromiseSettledResult<CommandResult<State>>[];
  /** Null if no command caused an event. */
  readonly append: Append | null;
}

/** Decides commands one after another on scratch state. One that throws harms no other. */
export function decideGroup<State, Command, Event extends GameEvent>(
  kind: StreamKind<State, Command, Event>,
  id: string,
  start: Head<State>,
  orders: readonly QueuedCommand<Command>[],
): DecidedGroup<State> {
  let head = start;
  const events: { event: Event; keyId: string | null }[] = [];

  const decide = ({ command, keyId }: QueuedCommand<Command>): CommandResult<State> => {
    const decision = command === null ? [] : kind.decide(head.state, command);
    if (decision instanceof Refusal)
      return { state: head.state, version: head.version, recorded: false, refusal: decision };
    head = {
      state: decision.reduce((state, event) => kind.evolve(state, event), head.state),
      version: head.version + decision.length,
    };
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

  if (events.length === 0) return { head, results, append: null };
  const changes = kind.projections.map((projection) => projection.changes(start.state, head.state));
  return { head, results, append: { id, expectedVersion: start.version, events, changes } };
}
