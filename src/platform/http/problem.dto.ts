import { MayShow, Shows, model, propertiesOf } from './models.js';
import { PROBLEMS, type ProblemCode } from './problem-codes.js';
import {
  type Fields,
  type Shape,
  constant,
  described,
  listOf,
  objectOf,
  prose,
  whole,
} from './shapes.js';

class FieldError {
  @Shows(
    prose('/dice/2'),
    'A JSON Pointer into the body, or a slash and the name of a query parameter.',
  )
  pointer!: string;

  @Shows(prose('Must be a whole number from 1 to 6.'))
  detail!: string;
}

class EveryProblem {
  @Shows(prose('urn:headtable:problem:not-found')) type!: string;
  @Shows(prose('There is no such thing in this club')) title!: string;
  @Shows(whole(400, 599)) status!: number;
  @Shows(prose('not-found'), 'Stable: this is what a program should test.') code!: string;
  @Shows(prose('There is no such night.'), 'Tells a person what to do.') detail!: string;
}

/** It has the fields of every code, all optional. */
export class ProblemDocument extends EveryProblem {}

const fieldsByCode = new Map<ProblemCode, Fields>();

/** Declares what a problem with one of these codes may have beside the usual. */
export function addProblemFields(codes: readonly ProblemCode[], fields: Fields): void {
  for (const code of codes) fieldsByCode.set(code, { ...fieldsByCode.get(code), ...fields });
  for (const [name, shape] of Object.entries(fields))
    MayShow(shape)(ProblemDocument.prototype as unknown as Record<string, unknown>, name);
}

export function problemWith(code: ProblemCode): Shape {
  const [status, title] = PROBLEMS[code];
  const usual = Object.fromEntries(
    [...propertiesOf(EveryProblem)].map(([name, { shape }]) => [name, shape]),
  );
  const own = fieldsByCode.get(code) ?? {};
  const fields: Fields = { ...usual, status: whole(status, status), code: constant(code), ...own };
  return described(objectOf(fields, Object.keys(own)), `${title}.`);
}

addProblemFields(['invalid-request'], { errors: listOf(model(FieldError)) });
