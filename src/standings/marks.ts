import { type Figure, markKeyOf } from '../games/figures.js';

/** What a league counts. */
export interface Scoring {
  /** Its game's word for what is won or lost. */
  readonly played: string;
  readonly figures: readonly Figure[];
  readonly takesMarks?: boolean;
}

/** Counts by name, such as wins or Bunkos. Null is a count that nobody wrote down. */
export type Marks = Readonly<Record<string, number | null>>;

/** One player's night. She has won or lost at least once, or has a card of points alone. */
export interface NightResult {
  readonly playerId: string;
  readonly marks: Marks;
}

export interface Figures extends Marks {
  readonly wins: number;
  readonly losses: number;
  readonly winRate: number;
}

/** Adds up what is known. A sum is null if nothing is. */
export function sumOf(names: readonly string[], parts: readonly Marks[]): Marks {
  const sums: Record<string, number | null> = {};
  for (const name of names) {
    let sum: number | null = null;
    for (const part of parts) {
      const count = part[name] ?? null;
      if (count !== null) sum = (sum ?? 0) + count;
    }
    sums[name] = sum;
  }
  return sums;
}

/** The figures of one night, or of several together. */
export function figuresOf(scoring: Scoring, parts: readonly Marks[]): Figures {
  const results = sumOf(['wins', 'losses'], parts);
  const [wins, losses] = [results.wins ?? 0, results.losses ?? 0];
  return {
    [scoring.played]: wins + losses,
    wins,
    losses,
    winRate: wins === 0 ? 0 : wins / (wins + losses),
    ...Object.fromEntries(scoring.figures.map((figure) => [figure.name, totalOf(figure, parts)])),
  };
}

function totalOf({ name, ifUnknown }: Figure, parts: readonly Marks[]): number | null {
  let sum = ifUnknown === 'zero' ? 0 : null;
  for (const part of parts) {
    const count = part[name] ?? null;
    if (count !== null) sum = (sum ?? 0) + count;
    else if (ifUnknown === 'sum-unknown') return null;
  }
  return sum;
}

export function figureNames({ figures }: Scoring): string[] {
  return figures.map(({ name }) => name);
}

/** As the API has them, with each `marks.key` inside `marks`. */
export function showFigures<Counts extends Marks>(
  { takesMarks }: Scoring,
  counts: Counts,
): Counts & { marks?: Record<string, number> } {
  if (!takesMarks) return counts;
  const shown: Record<string, number | null> = {};
  const marks: Record<string, number> = {};
  for (const [name, count] of Object.entries(counts)) {
    const key = markKeyOf(name);
    if (key === undefined) shown[name] = count;
    else marks[key] = count ?? 0;
  }
  return { ...(shown as Counts), marks };
}

/** Compares by each field in turn, highest first. What is unknown comes after zero. */
export function highestFirst(fields: readonly string[]): (one: Marks, other: Marks) => number {
  return (one, other) => {
    for (const field of fields) {
      const lead = (other[field] ?? -1) - (one[field] ?? -1);
      if (lead !== 0) return lead;
    }
    return 0;
  };
}
