import type { ClubMark } from '../../figures.js';

export const BELLS = ['any-table', 'head-table', 'by-hand'] as const;
export const AFTER_BELLS = ['stop', 'finish-turn'] as const;
export const TIEBREAKS = ['first-score', 'extra-lap'] as const;
export const ROTATIONS = ['ring', 'ladder', 'up-down', 'losers-move', 'winners-move'] as const;
export const PRESET_NAMES = ['classic', 'head-table'] as const;

export type Rotation = (typeof ROTATIONS)[number];
export type Preset = (typeof PRESET_NAMES)[number];

export interface Mark extends ClubMark {
  readonly dice?: readonly [number, number, number];
}

export interface Rules {
  readonly quarters: number;
  readonly targets: readonly number[];
  readonly goal: number;
  readonly bunkoPoints: number;
  readonly bunkettePoints: number;
  readonly bunketteEndsTurn: boolean;
  readonly wipeout: boolean;
  readonly bell: (typeof BELLS)[number];
  readonly afterBell: (typeof AFTER_BELLS)[number];
  readonly tiebreak: (typeof TIEBREAKS)[number];
  readonly rotation: Rotation;
  readonly headTableKeepsPartners: boolean;
  readonly roundSeconds: number | null;
  readonly marks: readonly Mark[];
}

export interface BunkoChoices extends Partial<Rules> {
  readonly preset?: Preset;
}

const CLASSIC: Rules = {
  quarters: 4,
  targets: [1, 2, 3, 4, 5, 6],
  goal: 21,
  bunkoPoints: 21,
  bunkettePoints: 5,
  bunketteEndsTurn: false,
  wipeout: false,
  bell: 'any-table',
  afterBell: 'stop',
  tiebreak: 'first-score',
  rotation: 'ring',
  headTableKeepsPartners: false,
  roundSeconds: null,
  marks: [],
};

export const PRESETS: Readonly<Record<Preset, Rules>> = {
  classic: CLASSIC,
  'head-table': {
    ...CLASSIC,
    bell: 'head-table',
    afterBell: 'finish-turn',
    tiebreak: 'extra-lap',
    rotation: 'up-down',
  },
};

export const HEAD_TABLE = 1;

/** Lays each set of choices over those before it. A preset starts afresh. */
export function resolveRules(...layers: readonly BunkoChoices[]): Rules {
  return layers.reduce<Rules>(
    (rules, { preset, ...choices }) => ({ ...(preset ? PRESETS[preset] : rules), ...choices }),
    CLASSIC,
  );
}

/** A mark's name heads a column beside these. */
const TAKEN_NAMES = [
  'date',
  'name',
  'wins',
  'losses',
  'points',
  'own points',
  'bunkos',
  'bunkettes',
  'wipeouts',
];

export function clashIn({ marks }: Rules): string | undefined {
  const twice = (texts: string[]): string | undefined =>
    texts.find((text, at) => texts.indexOf(text) < at);
  const key = twice(marks.map((mark) => mark.key));
  if (key !== undefined) return `Two marks have the key ${key}.`;
  const name = twice([...TAKEN_NAMES, ...marks.map((mark) => mark.name.toLowerCase())]);
  return name && `A mark needs a name of its own, and "${name}" is taken.`;
}

export function roundsIn(rules: Rules): number {
  return rules.quarters * rules.targets.length;
}

export function quarterOf(rules: Rules, round: number): number {
  return Math.ceil(round / rules.targets.length);
}

export function targetOf({ targets }: Rules, round: number): number {
  const target = targets[(round - 1) % targets.length];
  if (target === undefined) throw new RangeError(`There is no round ${round}.`);
  return target;
}

export function mayRing({ bell }: Rules, table: number): boolean {
  return bell === 'any-table' || (bell === 'head-table' && table === HEAD_TABLE);
}
