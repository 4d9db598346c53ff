/** Someone with a result. A mark is null if nobody wrote it down. */
export interface Entrant {
  readonly playerId: string;
  readonly marks: Readonly<Record<string, number | null>>;
}

/** A way in which a night's results decide a prize. */
export interface PrizeKind {
  /** Those with the best claim: one winner, several who are level, or nobody. `field` is `everyone`, less those who are passed over. */
  readonly leaders: (
    field: readonly Entrant[],
    everyone?: readonly Entrant[],
    mark?: string,
  ) => Entrant[];
  /** The prize names one of the club's own marks. */
  readonly takesMark?: boolean;
  /** Listed again, it passes over its own earlier winners, as first, second and third place do. */
  readonly inTurn?: boolean;
}

/** By a prize's `by`. */
export type PrizeKinds = Readonly<Record<string, PrizeKind>>;

/** Every game has these too. No result decides them. */
export const DRAW = 'draw';
export const BY_HAND = 'by-hand';

/** Someone who measures null is out of the running. */
export function highest(
  field: readonly Entrant[],
  measure: (marks: Entrant['marks']) => number | null,
): Entrant[] {
  const top = Math.max(...field.map(({ marks }) => measure(marks) ?? -Infinity));
  return field.filter(({ marks }) => measure(marks) === top);
}

/** A count of zero wins nothing. */
export function most(mark: string): PrizeKind {
  return {
    leaders: (field) =>
      highest(field, (marks) => (marks[mark] === 0 ? null : (marks[mark] ?? null))),
  };
}

export const MOST_EVEN: PrizeKind = {
  leaders: (field) => highest(field, ({ wins, losses }) => -Math.abs((wins ?? 0) - (losses ?? 0))),
};
