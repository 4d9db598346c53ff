// Never run: `npm run check:types` fails if a slip here compiles, or if anything else does not.
import { eventType, publicEvents } from '../../src/platform/http/event-types.js';
import { Field, MayShow, OptionalField, Shows } from '../../src/platform/http/models.js';
import { count, listOf, nullable, oneOf, uuid } from '../../src/platform/http/shapes.js';

export class Agreeing {
  @Field(oneOf(['a', 'b'])) side!: 'a' | 'b';
  @OptionalField(nullable(uuid)) hostId?: string | null;
  @Shows(listOf(count)) ranks!: readonly number[];
  @MayShow(count) buyIn?: number;
}

export class Disagreeing {
  // @ts-expect-error Documented as never null.
  @Shows(uuid) playerId!: string | null;
  // @ts-expect-error Documented as sometimes null.
  @Shows(nullable(uuid)) nightId!: string;
  // @ts-expect-error Documented as always there.
  @Shows(count) buyIn?: number;
  // @ts-expect-error Another type.
  @Field(count) name!: string;
  // @ts-expect-error The shape lets in more.
  @Field(oneOf(['a', 'b'])) side!: 'a';
}

type Stored = { type: 'Rung'; round: number };

publicEvents<Stored>('Agreeing', { Rung: eventType('', { round: count }) });
// @ts-expect-error A stored type has no entry.
publicEvents<Stored>('Missing', {});
// @ts-expect-error The stored event has no such field.
publicEvents<Stored>('Disagreeing', { Rung: eventType('', { table: count }) });
