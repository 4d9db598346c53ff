import { notFound } from '../platform/http/problem.js';
import { type Shape, inQuery, oneOf, uuid, whole } from '../platform/http/shapes.js';

const ordinal = inQuery(whole(1, 1_000_000));

/**
 * A path parameter has the same name and shape on every route. These name a part of another thing.
 * Any other is the id of something that a club owns, and needs an `ownerFinder`.
 */
const PARTS: Readonly<Record<string, readonly [Shape, description: string]>> = {
  prize: [ordinal, "The prize's place in the night's list, from 1."],
  round: [ordinal, 'The round, counted from 1 through the night.'],
  table: [ordinal, 'The table; 1 is the head table.'],
  number: [ordinal, 'The number that it was posted under.'],
  kind: [oneOf(['open', 'close']), 'Which bell.'],
};

export function pathParameter(name: string): readonly [Shape, description: string] {
  return PARTS[name] ?? [uuid, `The ${name}'s id.`];
}

export function isOwnedId(name: string): boolean {
  return !(name in PARTS);
}

/** Turns the parameters into what handlers expect. An address that cannot exist is not found. */
export function readPathParameters(parameters: Record<string, unknown>): void {
  for (const name of Object.keys(parameters)) {
    const [shape] = pathParameter(name);
    parameters[name] = shape.read(parameters[name]);
    if (shape.faults(parameters[name]).length > 0) throw notFound(`such ${name}`);
  }
}
