import { Problem } from '../platform/http/problem.js';
import { carriedOn } from './next-season.js';
import { firstPlan, replan } from './replan.js';

export const TASKS = { firstPlan, replan, carriedOn };

export interface Task {
  readonly name: keyof typeof TASKS;
  readonly given: unknown[];
}

/** An error loses its own fields between threads, so a problem travels as data. */
export type Outcome = { readonly result: unknown } | Pick<Problem, 'code' | 'detail' | 'members'>;

export default function run({ name, given }: Task): Outcome {
  try {
    return { result: (TASKS[name] as (...given: unknown[]) => unknown)(...given) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { code: error.code, detail: error.detail, members: error.members };
  }
}
