import type { Models } from './models.js';

/** The codes of this version. A later server may send others, and they pass through unchanged. */
export type ProblemCode = Models['ProblemCode'];
export type Problem = Models['ProblemDocument'] & { code: ProblemCode };

/** The server said no, and changed nothing. Sending the same again will not help. */
export class Refused extends Error {
  override readonly name = 'Refused';
  readonly code: ProblemCode;
  readonly problem: Problem;

  constructor(problem: Models['ProblemDocument']) {
    super(problem.detail);
    this.problem = problem as Problem;
    this.code = this.problem.code;
  }
}

/** No answer came, so a write may or may not have been recorded. Send the same again. */
export class Unanswered extends Error {
  override readonly name = 'Unanswered';
}

/** A proxy or a wifi sign-in page can answer with any status, so only a problem document refuses. */
export async function failureOf(response: Response): Promise<Refused | Unanswered> {
  const isProblem = response.headers.get('content-type')?.startsWith('application/problem+json');
  if (!isProblem) {
    await response.body?.cancel();
    return new Unanswered(`Something other than Headtable answered, with ${response.status}.`);
  }
  const problem = (await response.json()) as Problem;
  const isTemporary = response.status === 429 || response.status >= 500;
  return isTemporary ? new Unanswered(problem.detail, { cause: problem }) : new Refused(problem);
}
