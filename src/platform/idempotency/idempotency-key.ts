import { Map } from 'immutable';
import { type Decision, Refusal } from '../decider.js';

/** The `id` that a client gave a write. The digest stands for the write's content. */
export interface IdempotencyKey {
  readonly id: string;
  readonly digest: string;
}

/** A command that can be sent again. */
export interface Idempotent {
  readonly idempotencyKey?: IdempotencyKey;
}

/** The first event that a command causes holds its key, under a name that is stored for good. */
export interface KeyedEvent {
  readonly attempt?: IdempotencyKey;
}

/** Digests by id. A persistent map, because a stream may gather one for every event. */
export type UsedKeys = Map<string, string>;

export const NO_USED_KEYS: UsedKeys = Map();

export function idTaken(id: string): Refusal {
  return new Refusal(
    'id-taken',
    `The id ${id} was already used for something else. Give each new write a new id.`,
  );
}

/** Recognises a repeat before any rule is applied, even if its effect has since been undone. */
export function decideOnce<Event extends KeyedEvent>(
  used: UsedKeys,
  key: IdempotencyKey | undefined,
  decide: () => Decision<Event>,
): Decision<Event> {
  if (!key) return decide();
  const digest = used.get(key.id);
  if (digest !== undefined) return digest === key.digest ? [] : idTaken(key.id);
  const decision = decide();
  if (decision instanceof Refusal) return decision;
  return decision.map((event, index) => (index === 0 ? { ...event, attempt: key } : event));
}

export function remember(used: UsedKeys, key: IdempotencyKey | undefined): UsedKeys {
  return key ? used.set(key.id, key.digest) : used;
}

export interface WriteOptions {
  readonly dryRun?: boolean;
  readonly idempotencyKey?: IdempotencyKey;
}
