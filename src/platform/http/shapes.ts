import {
  arrayMaxSize,
  arrayMinSize,
  equals,
  isArray,
  isBoolean,
  isEmail,
  isIn,
  isInt,
  isNotEmpty,
  isNumber,
  isObject,
  isString,
  isUUID,
  max as atMost,
  min as atLeast,
} from 'class-validator';
import { type Fault, pointerTo } from './problem.js';

export type Schema = Readonly<Record<string, unknown>>;

/** One description of a value, from which it is both checked and documented. */
export interface Shape<Value = unknown> {
  readonly schema: Schema;
  /** Where a request may give more forms than an answer shows. */
  readonly requestSchema?: Schema;
  readonly example: Value;
  /** Tidies a value before it is checked. It must put up with anything. */
  readonly read: (value: unknown) => unknown;
  /** Pointers are relative to the value. */
  readonly faults: (value: unknown) => Fault[];
}

export type DeepReadonly<Value> = Value extends object
  ? { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> }
  : Value;

export type ValueOf<Described extends Shape> = Described['example'];

export function shape<Value>(
  schema: Schema,
  example: Value,
  expected: string,
  accepts: (value: unknown) => boolean,
  read: Shape['read'] = (value) => value,
): Shape<Value> {
  const faults = (value: unknown): Fault[] =>
    accepts(value) ? [] : [{ pointer: '', detail: `Must be ${expected}.` }];
  return { schema, example, read, faults };
}

export function within(key: string | number, faults: Fault[]): Fault[] {
  return faults.map(({ pointer, detail }) => ({ pointer: pointerTo('', key) + pointer, detail }));
}

export const flag = shape({ type: 'boolean' }, false, 'true or false', isBoolean);

export const uuid = shape(
  { type: 'string', format: 'uuid' },
  '3f2b8c1e-6a4d-4e7b-9c55-0d1f2a3b4c5d',
  'a UUID',
  (value) => isUUID(value, 'loose'),
  (value) => (isString(value) ? value.toLowerCase() : value),
);

/** Name `Value` for a type that is exactly this range, such as a die's `1 | 2 | 3 | 4 | 5 | 6`. */
export function whole<Value extends number = number>(
  min: NoInfer<Value>,
  max: NoInfer<Value>,
): Shape<NoInfer<Value>> {
  return shape<Value>(
    { type: 'integer', minimum: min, maximum: max },
    min,
    `a whole number from ${min} to ${max}`,
    (value) => isInt(value) && atLeast(value, min) && atMost(value, max),
  );
}

/** Any count that Postgres can hold as an integer, with room to spare. */
export const count = whole(0, 2_000_000_000);

export function decimal(min: number, max: number, places: number): Shape<number> {
  return shape(
    { type: 'number', minimum: min, maximum: max },
    min,
    `a number from ${min} to ${max}, with at most ${places} decimal places`,
    // The library's own count of decimal places throws on a number like 1e-7.
    (value) =>
      isNumber(value) &&
      atLeast(value, min) &&
      atMost(value, max) &&
      Number(value.toFixed(places)) === value,
  );
}

export function oneOf<const Value extends string>(values: readonly Value[]): Shape<Value> {
  return shape(
    { type: 'string', enum: values },
    values[0] as Value,
    `one of ${values.join(', ')}`,
    (value) => isIn(value, values),
  );
}

export function constant<const Value extends string | boolean>(only: Value): Shape<Value> {
  return shape({ type: typeof only, const: only }, only, String(only), (value) =>
    equals(value, only),
  );
}

/** Postgres raises an error on NUL or half a surrogate pair, and the rest would break a header or a cell. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;

function tidy(value: unknown): unknown {
  return isString(value) ? value.trim().normalize('NFC') : value;
}

/** One line of any script, trimmed and in NFC. */
export function text(max: number, example = 'text'): Shape<string> {
  return shape(
    { type: 'string', minLength: 1, maxLength: max },
    example,
    `text of 1 to ${max} characters, without control characters or lone surrogates`,
    (value) =>
      isString(value) &&
      isNotEmpty(value) &&
      // The library's maxLength skips variation selectors, which JSON Schema counts.
      Array.from(value).length <= max &&
      !UNPRINTABLE.test(value),
    tidy,
  );
}

/** Like `text`, with line breaks. */
export function paragraphs(max: number, example: string): Shape<string> {
  const line = text(max, example);
  return {
    ...line,
    read: (value) => tidy(isString(value) ? value.replace(/\r\n?/g, '\n') : value),
    faults: (value) => line.faults(isString(value) ? value.replace(/[\n\t]/g, ' ') : value),
  };
}

export const displayName = text(100, 'Dolores Vega');

export const email = shape(
  { type: 'string', format: 'idn-email' },
  'dolores@example.org',
  'an email address',
  // The library throws on half a surrogate pair.
  (value) => isString(value) && !UNPRINTABLE.test(value) && isEmail(value),
  tidy,
);

/** Text that the server writes, with no limits of its own. */
export function prose(example: string): Shape<string> {
  return shape({ type: 'string' }, example, 'text', isString);
}

export const anyObject = shape<object>(
  { type: 'object', additionalProperties: true },
  {},
  'an object',
  isObject,
);

export function nullable<Value>(inner: Shape<Value>): Shape<Value | null> {
  return {
    ...inner,
    schema: { anyOf: [inner.schema, { type: 'null' }] },
    requestSchema: inner.requestSchema && { anyOf: [inner.requestSchema, { type: 'null' }] },
    faults: (value) => (value === null ? [] : inner.faults(value)),
  };
}

export function withExample<Value>(
  inner: Shape<Value>,
  example: NoInfer<DeepReadonly<Value>>,
): Shape<Value> {
  return { ...inner, example: example as Value };
}

interface ListLimits {
  readonly min?: number;
  readonly max?: number;
  readonly distinct?: boolean;
}

export function listOf<Item>(
  item: Shape<Item>,
  { min = 0, max, distinct }: ListLimits = {},
): Shape<Item[]> {
  const size = min === max ? `exactly ${min}` : `${min} to ${max ?? 'any number of'}`;
  const fits = (value: unknown): value is unknown[] =>
    isArray(value) && arrayMinSize(value, min) && arrayMaxSize(value, max ?? Infinity);
  return {
    schema: {
      type: 'array',
      items: item.schema,
      minItems: min || undefined,
      maxItems: max,
      uniqueItems: distinct,
    },
    example: Array.from({ length: Math.max(min, 1) }, () => item.example),
    read: (value) => (fits(value) ? value.map(item.read) : value),
    faults: (value) => {
      if (!fits(value)) return [{ pointer: '', detail: `Must be a list of ${size} items.` }];
      const faults = value.flatMap((each, index) => within(index, item.faults(each)));
      return faults.length === 0 && distinct ? repeatsIn(value) : faults;
    },
  };
}

type Tuple<Item, Length extends number, Items extends Item[] = []> = Items['length'] extends Length
  ? Items
  : Tuple<Item, Length, [...Items, Item]>;

/** A list of exactly this length. */
export function tupleOf<Item, Length extends number>(
  item: Shape<Item>,
  length: Length,
): Shape<Tuple<Item, Length>> {
  return listOf(item, { min: length, max: length }) as Shape<Tuple<Item, Length>>;
}

function repeatsIn(values: unknown[]): Fault[] {
  const seen = new Set();
  return values.flatMap((value, index) =>
    seen.size === seen.add(value).size
      ? [{ pointer: `/${index}`, detail: 'Is in the list twice.' }]
      : [],
  );
}

export function mapOf<Value>(
  key: Shape<string>,
  value: Shape<Value>,
  max: number,
): Shape<Record<string, Value>> {
  const fits = (map: unknown): map is object => isObject(map) && Object.keys(map).length <= max;
  return {
    schema: {
      type: 'object',
      propertyNames: key.schema,
      additionalProperties: value.schema,
      maxProperties: max,
    },
    example: { [key.example]: value.example },
    read: (map) =>
      fits(map)
        ? Object.fromEntries(
            Object.entries(map).map(([name, each]) => [String(key.read(name)), value.read(each)]),
          )
        : map,
    faults: (map) =>
      fits(map)
        ? Object.entries(map).flatMap(([name, each]) =>
            within(name, [...key.faults(name), ...value.faults(each)]),
          )
        : [{ pointer: '', detail: `Must be an object with at most ${max} entries.` }],
  };
}

/** A number or a flag in a query, where everything arrives as text. */
export function inQuery<Value>(inner: Shape<Value>): Shape<Value> {
  const read = (value: unknown): unknown =>
    isString(value) && /^(true|false|0|[1-9]\d*)$/.test(value) ? JSON.parse(value) : value;
  return { ...inner, read };
}

export type Fields = Readonly<Record<string, Shape>>;
export type ValuesOf<Given extends Fields> = { [Name in keyof Given]: ValueOf<Given[Name]> };

/** An object in an answer that needs no name. A request takes models, as only they are checked. */
export function objectOf<Given extends Fields>(
  fields: Given,
  optional: readonly (keyof Given)[] = [],
): Shape<ValuesOf<Given>> {
  const each = (part: 'schema' | 'example'): object =>
    Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field[part]]));
  const required = Object.keys(fields).filter((name) => !optional.includes(name));
  return {
    ...anyObject,
    schema: { type: 'object', properties: each('schema'), required },
    example: each('example') as ValuesOf<Given>,
  };
}

/** In an answer, a value of any of these shapes. */
export function anyOf(shapes: readonly Shape<object>[]): Shape<object> {
  return {
    ...anyObject,
    schema: { anyOf: shapes.map(({ schema }) => schema) },
    example: shapes[0]?.example ?? {},
  };
}

export function described<Value>(inner: Shape<Value>, description: string): Shape<Value> {
  return { ...inner, schema: { ...inner.schema, description } };
}

/** Values separated by commas in a query. */
export function commaList<Item>(item: Shape<Item>, limits: ListLimits): Shape<Item[]> {
  const list = listOf(item, limits);
  // A parameter that is given more than once arrives as a list.
  const read = (value: unknown): unknown =>
    list.read([value].flat().flatMap((each) => (isString(each) ? each.split(',') : each)));
  return { ...list, read };
}
