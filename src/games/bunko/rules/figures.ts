import { type Figure, figureOfMark } from '../../figures.js';
import type { Rules } from './rules.js';

const ALWAYS: readonly Figure[] = [
  { name: 'bunkos', heading: ({ bunko }) => bunko.many },
  { name: 'bunkettes', heading: ({ bunkette }) => bunkette.many },
  { name: 'points', heading: () => 'Points' },
  { name: 'wipeouts', heading: ({ wipeout }) => wipeout.many, appended: true },
  { name: 'ownPoints', heading: () => 'Own points', ifUnknown: 'sum-unknown', appended: true },
];

export function figuresUnder({ marks = [] }: Partial<Rules>): Figure[] {
  return [...ALWAYS, ...marks.map(figureOfMark)];
}

/** All the numbers on a sheet or a card. */
export function totalsUnder(rules: Partial<Rules>): string[] {
  return ['wins', 'losses', ...figuresUnder(rules).map(({ name }) => name)];
}
