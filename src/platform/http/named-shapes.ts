import type { Schema, Shape } from './shapes.js';

const schemas = new Map<string, Schema>();

/** Gives a shape that is not a model a name of its own in the OpenAPI document. */
export function named<Value>(name: string, inner: Shape<Value>): Shape<Value> {
  if (schemas.has(name)) throw new Error(`Two shapes are called ${name}.`);
  schemas.set(name, inner.schema);
  return { ...inner, schema: { $ref: `#/components/schemas/${name}` } };
}

export function namedSchemas(): Record<string, Schema> {
  return Object.fromEntries(schemas);
}
