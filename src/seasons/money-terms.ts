import { markKey } from '../games/figures.dto.js';
import { GAME_LIST, prizeKindsOf } from '../games/list.js';
import { Prisma as Generated } from '../platform/database/generated/client.js';
import { asJson } from '../platform/database/prisma.js';
import { Field, MayShow, OptionalField, model } from '../platform/http/models.js';
import {
  type Shape,
  decimal,
  displayName,
  flag,
  listOf,
  nullable,
  oneOf,
  whole,
  withExample,
} from '../platform/http/shapes.js';
import { Retryable } from '../platform/idempotency/retries.js';

export const MAX_AMOUNT = 1_000_000_000;
export const buyIn = withExample(whole(0, MAX_AMOUNT), 600);
export const prizeName = withExample(displayName, 'Most wins');
export const prizeKind = oneOf([...new Set(GAME_LIST.flatMap(prizeKindsOf))]);
export const share = withExample(decimal(0.01, 1_000_000, 2), 25);

export class PrizeRule {
  @Field(prizeName) name!: string;
  @Field(prizeKind) by!: string;
  @OptionalField(
    markKey,
    "With `most-marks` and `last-mark`: the key of one of the house rules' marks.",
  )
  mark?: string;

  @OptionalField(share, 'Its part of what is left of the pot, in proportion to the other shares.')
  share?: number;

  @OptionalField(
    whole(0, MAX_AMOUNT),
    'In place of `share`: a fixed sum in minor units. 0 is a gift.',
  )
  amount?: number;
}

export class Kitty {
  @OptionalField(decimal(0, 100, 2), 'Of the pot, rounded down.') percent?: number;
  @OptionalField(whole(0, MAX_AMOUNT), 'In place of `percent`, in minor units.') amount?: number;
}

/** An object that has exactly one of two fields. */
function withEither<Value extends object>(
  inner: Shape<Value>,
  one: keyof Value & string,
  other: keyof Value & string,
): Shape<Value> {
  return {
    ...inner,
    schema: { ...inner.schema, oneOf: [{ required: [one] }, { required: [other] }] },
    example: { ...inner.example, [other]: undefined },
    faults: (value) => {
      const faults = inner.faults(value);
      if (faults.length > 0) return faults;
      const given = [one, other].filter((name) => (value as Value)[name] !== undefined);
      if (given.length === 0)
        return [{ pointer: `/${one}`, detail: `Is required, unless ${other} is given.` }];
      return given.length === 1
        ? []
        : [{ pointer: `/${other}`, detail: `Give ${one} or ${other}, not both.` }];
    },
  };
}

const POT_SOURCES = ['played', 'paid'] as const;
type PotSource = (typeof POT_SOURCES)[number];

const prizeRule = withEither(model(PrizeRule), 'share', 'amount');
const prizeRules = listOf(withExample(prizeRule, { ...prizeRule.example, mark: undefined }), {
  max: 50,
});
const kitty = nullable(withExample(withEither(model(Kitty), 'percent', 'amount'), { percent: 10 }));
const potFrom = oneOf(POT_SOURCES);
const roundTo = withExample(whole(1, MAX_AMOUNT), 100);

/** All that decides a night's money. A season sets them, and a night may have its own. */
export interface MoneyTerms {
  readonly buyIn: number;
  readonly potFrom: PotSource;
  readonly absentMembersPay: boolean;
  readonly kitty: Kitty | null;
  readonly prizes: PrizeRule[];
  readonly roundTo: number;
  readonly onePrizeEach: boolean;
  readonly oneDrawEach: boolean;
}

const DEFAULT_TERMS: MoneyTerms = {
  buyIn: 0,
  potFrom: 'played',
  absentMembersPay: false,
  kitty: null,
  prizes: [],
  roundTo: 1,
  onePrizeEach: false,
  oneDrawEach: false,
};

export const TERM_NAMES = Object.keys(DEFAULT_TERMS) as (keyof MoneyTerms)[];

export class SeasonTerms extends Retryable {
  @OptionalField(buyIn, 'What each player pays a night, in minor units.') buyIn?: number;

  @OptionalField(
    potFrom,
    'Whom the pot counts: those with a result (the default), or those ticked as paid.',
  )
  potFrom?: PotSource;

  @OptionalField(flag, 'Members owe for the nights that they miss, unless a substitute pays.')
  absentMembersPay?: boolean;

  @OptionalField(kitty, 'Held back from the pot before any prize.') kitty?: Kitty | null;
  @OptionalField(prizeRules) prizes?: PrizeRule[];

  @OptionalField(
    nullable(roundTo),
    'What a winner gets from a share is rounded down to a multiple of this. 1 by default.',
  )
  roundTo?: number | null;

  @OptionalField(flag, 'Someone who has won a prize is passed over for those listed after it.')
  onePrizeEach?: boolean;

  @OptionalField(flag, 'Nobody wins two draws, and draws are kept apart from the other prizes.')
  oneDrawEach?: boolean;
}

const OR_SEASONS = "Null for the season's, as it was at the finish if the night is finished.";

export class NightTerms extends Retryable {
  @OptionalField(nullable(buyIn), OR_SEASONS) buyIn?: number | null;
  @OptionalField(nullable(potFrom), OR_SEASONS) potFrom?: PotSource | null;
  @OptionalField(nullable(flag), OR_SEASONS) absentMembersPay?: boolean | null;
  @OptionalField(kitty, `${OR_SEASONS} An \`amount\` of 0 is none.`) kitty?: Kitty | null;
  @OptionalField(nullable(prizeRules), OR_SEASONS) prizes?: PrizeRule[] | null;
  @OptionalField(nullable(roundTo), OR_SEASONS) roundTo?: number | null;
  @OptionalField(nullable(flag), OR_SEASONS) onePrizeEach?: boolean | null;
  @OptionalField(nullable(flag), OR_SEASONS) oneDrawEach?: boolean | null;
}

const PRIVATE = "Not shown to the public. A night shows its own or the season's.";

export class ShownTerms {
  @MayShow(buyIn, PRIVATE) buyIn?: number;
  @MayShow(potFrom, PRIVATE) potFrom?: PotSource;
  @MayShow(flag, PRIVATE) absentMembersPay?: boolean;
  @MayShow(kitty, PRIVATE) kitty?: Kitty | null;
  @MayShow(prizeRules, PRIVATE) prizes?: PrizeRule[];
  @MayShow(roundTo, PRIVATE) roundTo?: number;
  @MayShow(flag, PRIVATE) onePrizeEach?: boolean;
  @MayShow(flag, PRIVATE) oneDrawEach?: boolean;
}

/** A season, a night or a request. What is null or missing comes from beneath. */
type Layer = Partial<Record<keyof MoneyTerms, unknown>>;

/** A finished night goes by its `seasonTerms`, and no longer by its season. */
export function moneyTermsOf(
  season: Layer,
  night: Layer & { seasonTerms?: unknown } = {},
): MoneyTerms {
  const beneath: Layer = night.seasonTerms ?? season;
  const terms = TERM_NAMES.map((name) => [
    name,
    night[name] ?? beneath[name] ?? DEFAULT_TERMS[name],
  ]);
  return Object.fromEntries(terms) as MoneyTerms;
}

type JsonColumn = Generated.InputJsonValue | typeof Generated.DbNull;
type Columns<Given> = Omit<Given, 'id' | 'kitty' | 'prizes'> & { kitty?: JsonColumn };

function jsonColumn(value: object | null | undefined): JsonColumn | undefined {
  return value === null ? Generated.DbNull : value && asJson(value);
}

export function seasonTermColumns(
  season: SeasonTerms,
): Columns<MoneyTerms> & { prizes: Generated.InputJsonValue } {
  const terms = moneyTermsOf(season);
  return { ...terms, kitty: jsonColumn(terms.kitty), prizes: asJson(terms.prizes) };
}

export type NightTermColumns = Columns<NightTerms> & { prizes?: JsonColumn };

/** What is not given stays as it is. */
export function nightTermColumns(night: NightTerms): NightTermColumns {
  return {
    ...Object.fromEntries(TERM_NAMES.map((name) => [name, night[name]])),
    kitty: jsonColumn(night.kitty),
    prizes: jsonColumn(night.prizes),
  };
}
