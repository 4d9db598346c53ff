import { isObject } from 'class-validator';
import 'reflect-metadata';
import { type Fault, invalidAll } from './problem.js';
import { type DeepReadonly, type Schema, type Shape, within } from './shapes.js';

/** A class whose decorated properties describe a body, a query or an answer. */
export type Model<Instance extends object = object> = new () => Instance;

export interface Property {
  readonly shape: Shape;
  readonly description: string | undefined;
  readonly required: boolean;
}

const declared = new Map<object, Map<string, Property>>();
const referenced = new Map<string, Model>();

function declare(property: Property): PropertyDecorator {
  return (prototype, name) => {
    const own = declared.get(prototype) ?? new Map<string, Property>();
    declared.set(prototype, own.set(String(name), property));
  };
}

function declareForRequest({ shape, ...property }: Property): PropertyDecorator {
  return declare({ ...property, shape: { ...shape, schema: shape.requestSchema ?? shape.schema } });
}

type Unless<Fits extends boolean, Complaint> = [Fits] extends [true] ? unknown : Complaint;
type Fits<Narrow, Wide> = [Narrow] extends [DeepReadonly<Wide>] ? true : false;
type SameNull<A, B> = Fits<null, A> extends Fits<null, B> ? true : false;

/** Compiles only on a field whose type holds all that the shape lets in, and is null only if that is. */
type RequestDecorator<Value> = <Target extends object, Name extends keyof Target & string>(
  prototype: Target,
  name: Name &
    Unless<Fits<Value, Target[Name]> | SameNull<Value, Target[Name]>, { theShapeGives: Value }>,
) => void;

/** Compiles only on a field whose every value the shape describes, and is null only if that is. */
type AnswerDecorator<Value> = <Target extends object, Name extends keyof Target & string>(
  prototype: Target,
  name: Name &
    Unless<Fits<Target[Name], Value> | SameNull<Value, Target[Name]>, { theShapeGives: Value }>,
) => void;

/** A field that a request must have. */
export function Field<Value>(shape: Shape<Value>, description?: string): RequestDecorator<Value> {
  return declareForRequest({ shape, description, required: true });
}

/** A field that a request may leave out. */
export function OptionalField<Value>(
  shape: Shape<Value>,
  description?: string,
): RequestDecorator<Value> {
  return declareForRequest({ shape, description, required: false });
}

/** A field that an answer always has. */
export function Shows<Value>(shape: Shape<Value>, description?: string): AnswerDecorator<Value> {
  return declare({ shape, description, required: true });
}

/** A field that an answer has only sometimes, or only for some keys. */
export function MayShow<Value>(
  shape: Shape<Value>,
  description?: string,
): AnswerDecorator<Value | undefined> {
  return declare({ shape, description, required: false });
}

const FORMS = Symbol('forms');

/** Documents that a value fits exactly one of these schemas. Whoever reads a request checks that. */
export function OneForm(forms: readonly Schema[]): ClassDecorator {
  return Reflect.metadata(FORMS, forms);
}

export function propertiesOf(type: Model): Map<string, Property> {
  const parent = Object.getPrototypeOf(type) as Model;
  const inherited = parent === Function.prototype ? [] : propertiesOf(parent);
  return new Map([...inherited, ...(declared.get(type.prototype as object) ?? [])]);
}

/** For fields that are known only at run time, and so are missing from the model's type. */
export function includeFields(target: Model, source: Model): void {
  for (const [name, property] of propertiesOf(source))
    declare(property)(target.prototype as object, name);
}

/** The base of a PATCH body: the fields that a thing was made with, all optional, without `id`. */
export function ChangesTo<Made extends object>(
  type: Model<Made>,
): Model<Partial<Omit<Made, 'id'>>> {
  const changes = class extends Object {};
  for (const [name, { shape, description }] of propertiesOf(type)) {
    if (name !== 'id') declare({ shape, description, required: false })(changes.prototype, name);
  }
  return changes as Model;
}

const shapes = new Map<Model, Shape>();

/** The shape of a model. Its class name is its name in the OpenAPI document. */
export function model<Instance extends object>(type: Model<Instance>): Shape<Instance> {
  const known = shapes.get(type);
  if (known) return known as Shape<Instance>;
  if (referenced.has(type.name)) throw new Error(`Two models are called ${type.name}.`);
  referenced.set(type.name, type);

  const properties = propertiesOf(type);
  const shape: Shape = {
    schema: { $ref: `#/components/schemas/${type.name}` },
    example: Object.fromEntries([...properties].map(([name, { shape }]) => [name, shape.example])),
    read: (value) =>
      isObject<Record<string, unknown>>(value) ? instantiate(type, properties, value) : value,
    faults: (value) =>
      value instanceof type
        ? faultsOf(properties, value)
        : [{ pointer: '', detail: 'Must be a JSON object.' }],
  };
  shapes.set(type, shape);
  return shape as Shape<Instance>;
}

/** Empty for a shape that is not a model's. */
export function propertiesOfShape({ schema }: Shape): Map<string, Property> {
  const type = referenced.get(String(schema.$ref).split('/').at(-1) ?? '');
  return type ? propertiesOf(type) : new Map<string, Property>();
}

/** Unknown fields are kept aside, so that one called `__proto__` is never assigned. */
const unknownFields = new WeakMap<object, string[]>();

const MISSING: Fault = { pointer: '', detail: 'Is required.' };

function instantiate(
  type: Model,
  properties: Map<string, Property>,
  plain: Record<string, unknown>,
): object {
  const instance = new type() as Record<string, unknown>;
  const unknown: string[] = [];
  for (const name of Object.keys(plain)) {
    const property = properties.get(name);
    if (property) instance[name] = property.shape.read(plain[name]);
    else unknown.push(name);
  }
  if (unknown.length > 0) unknownFields.set(instance, unknown);
  return instance;
}

/** Not by `validateSync`, which searches the metadata of every model for each value that it checks. */
function faultsOf(properties: Map<string, Property>, instance: object): Fault[] {
  const unknown = (name: string): Fault[] => {
    const known = [...properties.keys()].join(', ');
    return within(name, [
      { pointer: '', detail: `Is not a known field. The fields are: ${known}.` },
    ]);
  };
  const faults = unknownFields.get(instance)?.slice(0, 10).flatMap(unknown) ?? [];
  for (const [name, { shape, required }] of properties) {
    const value = (instance as Record<string, unknown>)[name];
    if (value === undefined && !required) continue;
    const found = shape.faults(value);
    if (found.length === 0) continue;
    for (const fault of within(name, value === undefined ? [MISSING] : found)) faults.push(fault);
  }
  return faults;
}

/** Tidies and checks a value, or throws the problem with it. `at` is where it stands in the request. */
export function readModel<Instance extends object>(
  type: Model<Instance>,
  value: unknown,
  at = '',
): Instance {
  const { read, faults } = model(type);
  const instance = read(value);
  const found = faults(instance);
  if (found.length > 0)
    throw invalidAll(found.map((fault) => ({ ...fault, pointer: at + fault.pointer })));
  return instance as Instance;
}

/** The schema of every model that a shape refers to, by name. */
export function modelSchemas(): Record<string, Schema> {
  const schemaOf = (type: Model): Schema => {
    const properties = [...propertiesOf(type)];
    return {
      type: 'object',
      properties: Object.fromEntries(
        properties.map(([name, { shape, description }]) => [
          name,
          { ...shape.schema, description },
        ]),
      ),
      required: properties.filter(([, { required }]) => required).map(([name]) => name),
      oneOf: Reflect.getMetadata(FORMS, type) as Schema[] | undefined,
    };
  };
  return Object.fromEntries(
    [...referenced]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([name, type]) => [name, schemaOf(type)]),
  );
}
