import type { Refusal } from '../decider.js';
import type { ProblemCode } from './problem-codes.js';

export interface Fault {
  /** A JSON Pointer into the body, or a slash and the name of a query parameter. */
  readonly pointer: string;
  readonly detail: string;
}

const FAULTS_SHOWN = 20;

/** Thrown to answer with a problem document. `detail` tells a person what to do. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    readonly detail: string,
    /** Further members of the document. */
    readonly members: object = {},
    readonly headers: Readonly<Record<string, string>> = {},
  ) {
    super(detail);
  }
}

export function invalid(pointer: string, detail: string): Problem {
  return invalidAll([{ pointer, detail }]);
}

export function invalidAll(faults: readonly Fault[]): Problem {
  const errors = faults.slice(0, FAULTS_SHOWN);
  const sentences = errors.map(({ pointer, detail }) =>
    pointer ? `${pointer}: ${detail}` : detail,
  );
  return new Problem('invalid-request', sentences.join(' '), { errors });
}

export function notFound(thing: string): Problem {
  return new Problem(
    'not-found',
    `There is no ${thing}. Check the id, and that the key is this club's.`,
  );
}

export function unavailable(detail: string): Problem {
  return new Problem('unavailable', detail, {}, { 'retry-after': '1' });
}

export function refused({ code, detail }: Refusal, members?: object): Problem {
  return new Problem(code, detail, members);
}

export function pointerTo(parent: string, key: string | number): string {
  return `${parent}/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`;
}
