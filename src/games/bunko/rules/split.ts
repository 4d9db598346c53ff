import { SIDES, type Side } from '../../shared-rules.js';
import { GHOST, type Pair, type Seats, hasGhostPair, pairOf } from './seats.js';

/** How often two people, or a person and any ghost, have been partners tonight. */
export type TimesTogether = (pair: Pair) => number;

export function partnershipsAt(tables: readonly Seats[]): TimesTogether {
  const keyOf = (pair: Pair): string => pair.toSorted().join();
  const times = new Map<string, number>();
  for (const seats of tables) {
    for (const team of SIDES) {
      const key = keyOf(pairOf(seats, team));
      times.set(key, (times.get(key) ?? 0) + 1);
    }
  }
  return (pair) => times.get(keyOf(pair)) ?? 0;
}

/** A pair on its way to its next table. */
export interface Arrival {
  readonly pair: Pair;
  /** The team whose chairs it had, if it stays at its table. */
  readonly staysAs: Side | null;
}

/** Seats two pairs so that nobody keeps her partner. */
export function split(arrivals: readonly [Arrival, Arrival], timesTogether: TimesTogether): Seats {
  const [[p, q], [x, y]] = [arrivals[0].pair, arrivals[1].pair];
  const options = [...waysToSit([p, x], [q, y]), ...waysToSit([p, y], [q, x])];
  return cheapest(
    options.filter((seats) => !hasGhostPair(seats)),
    (seats) => [...repeats(seats, timesTogether), ...chairsLost(seats, arrivals)],
  );
}

/** Seats two pairs as they are, as at a head table that keeps its partners. */
export function keepTogether(arrivals: readonly [Arrival, Arrival]): Seats {
  return cheapest(waysToSit(arrivals[0].pair, arrivals[1].pair), (seats) =>
    chairsLost(seats, arrivals),
  );
}

function waysToSit(one: Pair, other: Pair): Seats[] {
  const eitherWay = ([first, second]: Pair): Pair[] => [
    [first, second],
    [second, first],
  ];
  const asTeams = (teamA: Pair, teamB: Pair): Seats[] =>
    eitherWay(teamA).flatMap((a) => eitherWay(teamB).map((b): Seats => [a[0], b[0], a[1], b[1]]));
  return [...asTeams(one, other), ...asTeams(other, one)];
}

/** Partnerships repeated, then how worn they are, then turns with a ghost, so that those are shared out. */
function repeats(seats: Seats, timesTogether: TimesTogether): number[] {
  const pairs = SIDES.map((team) => pairOf(seats, team));
  const ofPeople = pairs.filter((pair) => !pair.includes(GHOST)).map(timesTogether);
  return [
    ofPeople.filter((times) => times > 0).length,
    sum(ofPeople),
    sum(pairs.map(timesTogether)),
  ];
}

/** Staying pairs of which nobody keeps her chair, then people who could have stayed seated. */
function chairsLost(seats: Seats, arrivals: readonly Arrival[]): number[] {
  const keepers = arrivals.flatMap(({ pair, staysAs }) => {
    if (staysAs === null) return [];
    const now = pairOf(seats, staysAs);
    return [pair.filter((occupant, index) => occupant !== GHOST && occupant === now[index]).length];
  });
  return [keepers.filter((count) => count === 0).length, -sum(keepers)];
}

/** Costs are compared in order of importance. Of equal options the first wins. */
function cheapest(options: readonly Seats[], costsOf: (seats: Seats) => number[]): Seats {
  const isCheaper = (one: number[], other: number[]): boolean =>
    (one.map((cost, index) => cost - (other[index] ?? 0)).find((gap) => gap !== 0) ?? 0) < 0;
  return options
    .map((seats) => ({ seats, costs: costsOf(seats) }))
    .reduce((best, option) => (isCheaper(option.costs, best.costs) ? option : best)).seats;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
