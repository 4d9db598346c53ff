import type { GameEvent } from '../decider.js';
import { time } from '../time/times.js';
import { named } from './named-shapes.js';
import {
  type DeepReadonly,
  type Fields,
  type Shape,
  type ValuesOf,
  anyObject,
  constant,
  count,
  described,
  nullable,
  objectOf,
  uuid,
  withExample,
} from './shapes.js';

/** How one type of stored event is shown. */
export interface EventType<Stored> {
  readonly description: string;
  /** Only these are shown, so that nothing added to a stored event becomes a promise by accident. */
  readonly fields: Fields;
  readonly show: (event: Stored) => object;
}

type Data<Given extends Fields> = DeepReadonly<ValuesOf<Given>>;

/** Without `show`, the fields are taken from the stored event as they are. */
export function eventType<Given extends Fields>(
  description: string,
  fields: Given,
): EventType<NoInfer<Data<Given>>>;
export function eventType<Given extends Fields, Stored>(
  description: string,
  fields: Given,
  show: (event: Stored) => NoInfer<Data<Given>>,
): EventType<Stored>;
export function eventType(
  description: string,
  fields: Fields,
  show = (event: object): object => event,
): EventType<object> {
  return { description, fields, show };
}

/** An entry for each type that a stream stores, or it does not compile. */
export type EventTypes<Stored extends GameEvent> = {
  readonly [Each in Stored as Each['type']]: EventType<Each>;
};

/** All that a kind of stream shows in its list, in its feed and in the OpenAPI document. */
export interface PublicEvents {
  readonly types: readonly string[];
  /** Any of its events, told apart by `type`. */
  readonly shape: Shape<object>;
  readonly entries: ReadonlyMap<string, Described>;
  readonly dataOf: (event: GameEvent) => object;
}

export const ENVELOPE = {
  version: described(withExample(count, 7), 'Counts from 1, without gaps.'),
  at: time,
  keyId: described(nullable(uuid), 'The key that entered it. Not shown to the public.'),
};

type Described = Omit<EventType<never>, 'show'>;

/**
 * The shape of each type of event, and their union. `more` are fields beside the usual ones.
 * In the document, `name` Bunko gives the union BunkoEvent, of BunkoRollThrown and the rest.
 */
export function eventShapes(
  name: string,
  entries: ReadonlyMap<string, Described>,
  more: Fields = {},
): { byType: Map<string, Shape<object>>; union: Shape<object> } {
  const byType = new Map<string, Shape<object>>();
  for (const [type, { description, fields }] of entries) {
    const event = objectOf({ type: constant(type), ...ENVELOPE, ...more, data: objectOf(fields) }, [
      'keyId',
    ]);
    byType.set(type, named(name + type, described(event, description)));
  }
  const variants = [...byType.values()];
  const mapping = Object.fromEntries([...byType].map(([type, { schema }]) => [type, schema.$ref]));
  const schema = {
    description: 'More types may be added: pass over those you do not know.',
    oneOf: variants.map(({ schema }) => schema),
    discriminator: { propertyName: 'type', mapping },
  };
  return {
    byType,
    union: named(`${name}Event`, { ...anyObject, schema, example: variants[0]?.example ?? {} }),
  };
}

export function publicEvents<Stored extends GameEvent>(
  name: string,
  types: EventTypes<Stored>,
): PublicEvents {
  const entries = new Map(Object.entries(types) as [string, EventType<GameEvent>][]);
  return {
    types: [...entries.keys()],
    entries,
    shape: eventShapes(name, entries).union,
    dataOf: (event) => {
      const entry = entries.get(event.type);
      // A newer replica may have stored a type that this one does not know.
      if (!entry) return {};
      const shown = entry.show(event) as Record<string, unknown>;
      return Object.fromEntries(Object.keys(entry.fields).map((field) => [field, shown[field]]));
    },
  };
}
