import type { CataloguedRoute } from '../openapi/route-catalogue.js';
import { type Property, propertiesOfShape } from '../platform/http/models.js';

export interface PresentState {
  /** Of a GET. */
  readonly path: string;
  /** What only the write's answer has, such as `warnings`. A repeat has nothing to put in them. */
  readonly emptyLists: Record<string, never[]>;
}

/** Finds the read that shows what a write answers with, so that a repeat need not write again. */
export function presentStateOf(
  write: CataloguedRoute,
  routes: readonly CataloguedRoute[],
): PresentState | undefined {
  const answered = fieldsOf(write);
  for (const read of routes) {
    const shown = fieldsOf(read);
    const parameters = read.path.match(/\{\w+\}/g) ?? [];
    const missing = [...answered].filter(([name, { required }]) => required && !shown.has(name));
    if (
      read.method === 'get' &&
      shown.size > 0 &&
      parameters.every((parameter) => write.path.includes(parameter)) &&
      [...shown.keys()].every((name) => answered.has(name)) &&
      missing.every(([, { shape }]) => shape.schema.type === 'array')
    )
      return {
        path: read.path,
        emptyLists: Object.fromEntries(missing.map(([name]) => [name, []])),
      };
  }
  return undefined;
}

function fieldsOf({ spec: { answer } }: CataloguedRoute): Map<string, Property> {
  return answer && 'schema' in answer ? propertiesOfShape(answer) : new Map<string, Property>();
}
