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
  /** The state just before the command. */
  readonly before: State;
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

type KeyedChange<State, Event> = Change<State, Event> & { readonly keyId: string | null };

export interface DecidedGroup<State, Event> {
  readonly id: string;
  readonly start: Replay<State>;
  readonly head: Head<State>;
  readonly changes: readonly KeyedChange<State, Event>[];
  readonly results: readonly PromiseSettledResult<CommandResult<State>>[];
  readonly events: Append['events'];
}

/** The result of a group's only command. */
export function onlyResult<State>({
  results: [result],
}: DecidedGroup<State, GameEvent>): CommandResult<State> {
  if (result?.status !== 'fulfilled') throw result?.reason;
  return result.value;
}

/** Decides commands one after another on scratch state. One that throws harms no other. */
export function decideGroup<State, Command, Event extends GameEvent>(
  kind: StreamKind<State, Command, Event>,
  id: string,
  start: Replay<State>,
  commands: readonly QueuedCommand<Command>[],
): DecidedGroup<State, Event> {
  let head: Head<State> = { state: start.state, version: start.version };
  const changes: KeyedChange<State, Event>[] = [];
  const events: { event: Event; keyId: string | null }[] = [];

  const decide = ({ command, keyId }: QueuedCommand<Command>): CommandResult<State> => {
    const before = head.state;
    const decision = command === null ? [] : kind.decide(before, command);
    if (decision instanceof Refusal) return { ...head, before, recorded: false, refusal: decision };
    head = {
      state: decision.reduce((state, event) => kind.evolve(state, event), before),
      version: head.version + decision.length,
    };
    if (decision.length > 0) changes.push({ before, after: head.state, events: decision, keyId });
    for (const event of decision) events.push({ event, keyId });
    return { ...head, before, recorded: decision.length > 0, refusal: null };
  };

  const results = commands.map((queued): PromiseSettledResult<CommandResult<State>> => {
    try {
      return { status: 'fulfilled', value: decide(queued) };
    } catch (reason) {
      return { status: 'rejected', reason };
    }
  });

  return { id, start, head, changes, results, events };
}
