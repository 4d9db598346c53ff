import { notFound } from '../platform/http/problem.js';
import { type Shape, inQuery, oneOf, uuid, whole } from '../platform/http/shapes.js';

const ordinal = inQuery(whole(1, 1_000_000));

/** A path parameter has the same name and shape on every route. */
const PATH_PARAMETERS: Readonly<Record<string, readonly [Shape, description: string]>> = {
  club: [uuid, "The club's id."],
  key: [uuid, "The key's id, not its secret."],
  player: [uuid, "The player's id."],
  season: [uuid, "The season's id."],
  schedule: [uuid, "The schedule's id."],
  night: [uuid, "The night's id."],
  match: [uuid, "The match's id."],
  prize: [ordinal, "The prize's place in the night's list, from 1."],
  round: [ordinal, 'The round, counted from 1 through the night.'],
  table: [ordinal, 'The table; 1 is the head table.'],
  number: [ordinal, 'The number that it was posted under.'],
  kind: [oneOf(['open', 'close']), 'Which bell.'],
};

export function pathParameter(name: string): readonly [Shape, description: string] {
  const parameter = PATH_PARAMETERS[name];
  if (!parameter) throw new Error(`The path parameter ${name} has no shape.`);
  return parameter;
}

/** Turns the parameters into what handlers expect. An address that cannot exist is not found. */
export function readPathParameters(parameters: Record<string, unknown>): void {
  for (const [name, text] of Object.entries(parameters)) {
    const [shape] = pathParameter(name);
    parameters[name] = shape.read(text);
    if (shape.faults(parameters[name]).length > 0) throw notFound(`such ${name}`);
  }
}
