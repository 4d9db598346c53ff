import { count, described, mapOf, shape, withExample } from '../platform/http/shapes.js';

const KEY = /^[A-Za-z0-9][\w-]{0,31}$/;

export const markKey = shape(
  { type: 'string', pattern: KEY.source },
  'run',
  'a key of 1 to 32 letters, digits, - or _, and no word that JavaScript reserves',
  // Counts are kept in plain objects, where a key like "constructor" would already have a value.
  (value) => typeof value === 'string' && KEY.test(value) && !(value in {}),
);

export const markCounts = described(
  withExample(mapOf(markKey, count, 10_000), {}),
  "The club's own marks, by key.",
);
