import type { ComponentType } from 'preact';
import type { Models } from '../../client/index.js';

/** One of the things that a club counts beside the usual. */
export interface OwnMark {
  readonly key: string;
  readonly name: string;
  readonly dice?: readonly number[];
}

export type RuleValue = string | number | boolean | null | readonly number[] | readonly OwnMark[];
export type RuleValues = Readonly<Partial<Record<string, RuleValue>>>;

/** One house rule, as a form asks for it. */
export type HouseRule = {
  readonly name: string;
  readonly label: string;
  readonly hint?: string;
} & (
  | { readonly kind: 'flag' | 'number' | 'number-or-none' | 'numbers' | 'marks' }
  | { readonly kind: 'choice'; readonly options: readonly (readonly [string, string])[] }
);

export interface Preset {
  /** What the API calls it. A game with only one way to play has none. */
  readonly preset?: string;
  readonly title?: string;
  /** Every rule's value under it. */
  readonly values: RuleValues;
}

export interface HouseRules {
  /** The first is the default. */
  readonly presets: readonly Preset[];
  readonly groups: readonly { readonly title: string; readonly rules: readonly HouseRule[] }[];
  /** A page for the newcomer at the table, if the game has one. */
  readonly Sheet?: ComponentType<{ club: Models['Club']; season: Models['Season'] }>;
}
