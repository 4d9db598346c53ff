import type { seeded } from '../../support/dice.js';

type Dice = ReturnType<typeof seeded>;

const TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\ud83c', '🎲'.repeat(101), 'x'.repeat(3000), 'a\r\nb: c', '\u202e'],
  ...["'; DROP TABLE events; --", '%', '\\', '../..', '=1+1', '<b>', '__proto__', 'constructor'],
  ...['-1', '0', '1.5', '1e9', '2147483648', '9'.repeat(30), 'NaN', 'null', 'true', '[]', '٣'],
  ...['2027-02-30', '0000-01-01', '2199-12-31', '1970-01-01T00:00+23:59', '2027-03-14T02:30'],
  ...['00000000-0000-0000-0000-000000000000', 'FFFFFFFF-FFFF-FFFF-FFFF-FFFFFFFFFFFF'],
  ...['FREQ=SECONDLY', 'FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30', 'FREQ=DAILY;INTERVAL=0'],
];
const NUMBERS = [-1, 0, 1, 2, 7, 0.5, 1e-7, 32768, 2 ** 31, -(2 ** 31) - 1, 2 ** 53, 1e308];
const STRUCTURES = [
  ...[null, true, false, [], {}, [null], [[]], [{}], { a: null }, Array(3000).fill(1)],
  ...['{"__proto__":{"a":1}}', '{"constructor":null}', '{"toString":1}', '{"\\u0000":1}'].map(
    (json) => JSON.parse(json),
  ),
];

/** Makes requests that are nearly right, since only those get past the first check. */
export class Mangler {
  constructor(
    private readonly dice: Dice,
    private readonly schemas,
    /** Of things that exist, mostly players. */
    private readonly ids: string[],
  ) {}

  text() {
    return this.dice.pick(TEXTS);
  }

  nonsense() {
    return this.dice.pick(this.dice.pick<unknown[]>([TEXTS, NUMBERS, STRUCTURES]));
  }

  /** The value with one thing in it changed: to nonsense, or to the edge of what is allowed. */
  mangle(value, described) {
    const { pick, chance, below } = this.dice;
    const schema = this.resolve(described);
    if (schema.properties && chance(0.95)) {
      const name = pick(Object.keys(schema.properties));
      const whole = isObject(value) ? value : this.plausible(schema);
      if (name === undefined) return whole;
      return {
        ...whole,
        [name]: chance(0.1) ? undefined : this.mangle(whole[name], schema.properties[name]),
      };
    }
    if (schema.items && chance(0.6)) {
      const list = Array.isArray(value) ? [...value] : this.plausible(schema);
      const index = below(list.length + 1);
      list[index] = this.mangle(list[index], schema.items);
      return list;
    }
    return chance(0.5) ? this.nonsense() : this.plausible(schema);
  }

  /** An example from the document, about things that exist. */
  localise(example) {
    let next = 0;
    const uuid = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;
    return JSON.parse(JSON.stringify(example ?? {}).replace(uuid, () => this.ids[next++ % 4]));
  }

  /** A file with a cell, or some of its bytes, spoilt. */
  file(example: string) {
    const { pick, below } = this.dice;
    const cells = example.split(/([,\n])/);
    return pick([
      () => Buffer.from(cells.with(below(cells.length), this.text()).join('')),
      () => Buffer.from(example).fill(below(256), below(example.length)),
      () => Buffer.from([...pick([[], [0x50, 0x4b, 3, 4], [0xff, 0xfe]]), ...this.bytes()]),
    ])();
  }

  bytes() {
    return Buffer.from(Array.from({ length: this.dice.below(200) }, () => this.dice.below(256)));
  }

  private plausible(described) {
    const { pick, chance, below } = this.dice;
    const schema = this.resolve(described);
    if ('const' in schema) return schema.const;
    if (schema.enum) return pick(schema.enum);
    if (schema.format === 'uuid') return pick(this.ids);
    if (schema.type === 'null') return null;
    if (schema.type === 'boolean') return chance(0.5);
    if ('minimum' in schema) return pick([schema.minimum, schema.minimum + 1, schema.maximum]);
    if (schema.items) {
      const length = Math.min((schema.minItems ?? 0) + below(3), schema.maxItems ?? Infinity);
      return Array.from({ length }, () => this.plausible(schema.items));
    }
    if (schema.propertyNames)
      return {
        [this.plausible(schema.propertyNames)]: this.plausible(schema.additionalProperties),
      };
    if (!schema.properties) return this.text();
    const names = Object.keys(schema.properties).filter(
      (name) => schema.required?.includes(name) || chance(0.2),
    );
    return Object.fromEntries(names.map((name) => [name, this.plausible(schema.properties[name])]));
  }

  private resolve(schema) {
    if (schema.$ref) return this.schemas[schema.$ref.split('/').at(-1)];
    const choices = schema.anyOf ?? schema.oneOf;
    return choices ? this.resolve(this.dice.pick(choices)) : schema;
  }
}

function isObject(value: unknown) {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
