import { model } from '../platform/http/models.js';
import { PROBLEMS, type ProblemCode } from '../platform/http/problem-codes.js';
import { ProblemDocument, problemWith } from '../platform/http/problem.dto.js';
import type { Schema } from '../platform/http/shapes.js';

/** `table-done` gives TableDoneProblem. */
function nameOf(code: ProblemCode): string {
  return `${code.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase())}Problem`;
}

/** A schema for each code, and a list of them all. */
export function problemSchemas(): Record<string, Schema> {
  const codes = (Object.keys(PROBLEMS) as ProblemCode[]).sort();
  return {
    ...Object.fromEntries(codes.map((code) => [nameOf(code), problemWith(code).schema])),
    ProblemCode: {
      type: 'string',
      enum: codes,
      description: 'More may be added: tolerate those you do not know.',
    },
  };
}

/** A route's refusals by status. Any route can also fail, or gain a code in a later version. */
export function problemResponses(codes: readonly ProblemCode[]): object {
  const statuses = new Set(codes.map((code) => PROBLEMS[code][0]));
  const responses = [...statuses].map((status): [number, object] => {
    const own = codes.filter((code) => PROBLEMS[code][0] === status);
    const lines = own.map((code) => `- \`${code}\`: ${PROBLEMS[code][1]}.`);
    const refs = own.map((code) => ({ $ref: `#/components/schemas/${nameOf(code)}` }));
    return [status, responseOf(lines.join('\n'), refs.length > 1 ? { oneOf: refs } : refs[0])];
  });
  return {
    ...Object.fromEntries(responses),
    default: responseOf('Any other problem.', model(ProblemDocument).schema),
  };
}

function responseOf(description: string, schema: Schema | undefined): object {
  return { description, content: { 'application/problem+json': { schema } } };
}
