import { MayShow, OptionalField, Shows, model } from './models.js';
import { flag, inQuery, listOf, prose, uuid, withExample } from './shapes.js';

/** Says that a write was allowed, but looks like a slip. */
export class Warning {
  @Shows(prose('short-rounds'), 'Stable: this is what a program should test.') code!: string;
  @Shows(prose('Rounds will often end early.'), 'Tells a person what to check.') detail!: string;
  @MayShow(listOf(uuid), 'The people whom it is about, if any.') playerIds?: string[];
}

export const warnings = withExample(listOf(model(Warning)), []);

export class DryRunQuery {
  @OptionalField(
    inQuery(flag),
    'Answers as the write would, with its warnings, and stores nothing.',
  )
  dryRun?: boolean;
}

/** For an answer that has `warnings` only if there are some. */
export function withWarnings<Answer>(answer: Answer, found: Warning[]): Answer {
  return found.length > 0 ? { ...answer, warnings: found } : answer;
}
