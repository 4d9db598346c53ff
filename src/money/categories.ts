import type { Marks, NightResult } from '../standings/marks.js';

/** Those with the best claim to a prize: one winner, several who are level, or nobody. */
export function leadersIn(by: string, field: readonly NightResult[]): NightResult[] {
  switch (by) {
    case 'draw':
      return [...field];
    case 'most-even':
      return highest(field, ({ wins, losses }) => -Math.abs((wins ?? 0) - (losses ?? 0)));
    case 'last-bunko':
      return lastBunko(field);
    default:
      return most(field, by.replace(/^most-/, ''));
  }
}

/** A count of zero wins nothing. */
function most(field: readonly NightResult[], count: string): NightResult[] {
  return highest(field, (marks) => (marks[count] === 0 ? null : (marks[count] ?? null)));
}

/** Paper does not say when in a round a Bunko came, so it is level with the last one rolled. */
function lastBunko(field: readonly NightResult[]): NightResult[] {
  const inLastRound = most(field, 'lastBunkoRound');
  return [
    ...highest(inLastRound, ({ lastBunkoOrder }) => lastBunkoOrder ?? null),
    ...inLastRound.filter(({ marks }) => marks.lastBunkoOrder === null),
  ];
}

/** Someone who measures null is out of the running. */
function highest(
  field: readonly NightResult[],
  measure: (marks: Marks) => number | null,
): NightResult[] {
  const top = Math.max(...field.map(({ marks }) => measure(marks) ?? -Infinity));
  return field.filter(({ marks }) => measure(marks) === top);
}
