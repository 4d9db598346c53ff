import { Map } from 'immutable';
import type { Decision } from './decider.js';
import { Refusal } from './refusal.js';

/** A write that came with a client's `id`. The digest stands for its content. */
export interface Attempt {
  readonly id: string;
  readonly digest: string;
}

/** Commands carry their attempt, and so does the first event that each one causes. */
export interface Attempted {
  readonly attempt?: Attempt;
}

/** Digests by id. A persistent map, because a stream may gather one for every event. */
export type Attempts = Map<string, string>;

export const NO_ATTEMPTS: Attempts = Map();

export function idTaken(id: string): Refusal {
  return new Refusal(
    'id-taken',
    `The id ${id} was already used for something else. Give each new write a new id.`,
  );
}

/** Recognises a repeat before any rule is applied, even if its effect has since been undone. */
export function decideOnce<Event extends Attempted>(
  attempts: Attempts,
  attempt: Attempt | undefined,
  decide: () => Decision<Event>,
): Decision<Event> {
  if (!attempt) return decide();
  const digest = attempts.get(attempt.id);
  if (digest !== undefined) return digest === attempt.digest ? [] : idTaken(attempt.id);

  const decision = decide();
  if (decision instanceof Refusal) return decision;
  return decision.map((event, index) => (index === 0 ? { ...event, attempt } : event));
}

export function remember(attempts: Attempts, attempt: Attempt | undefined): Attempts {
  return attempt ? attempts.set(attempt.id, attempt.digest) : attempts;
}
