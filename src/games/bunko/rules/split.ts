import type { Side } from '../../shared-rules.js';
import {
  GHOST,
  type Occupant,
  type Pair,
  SEATS,
  type Seats,
  facing,
  isGhostPair,
  occupantOf,
  pairOf,
} from './seats.js';

/** How often two people, or a person and any ghost, have been partners tonight. */
export type TimesTogether = (pair: Pair) => number;

export function partnershipsAt(tables: readonly Seats[]): TimesTogether {
  const partners = new Map<Occupant, Occupant[]>();
  for (const seats of tables) {
    for (const seat of SEATS) {
      const [player, partner] = [occupantOf(seats, seat), occupantOf(seats, facing(seat))];
      const hers = partners.get(player);
      if (hers) hers.push(partner);
      else partners.set(player, [partner]);
    }
  }
  return ([one, other]) => {
    const [person, partner] = one === GHOST ? [other, one] : [one, other];
    return (partners.get(person) ?? []).filter((each) => each === partner).length;
  };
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
  const splits: [Pair, Pair][] = [
    [
      [p, x],
      [q, y],
    ],
    [
      [p, y],
      [q, x],
    ],
  ];
  const options = splits
    .filter((pairs) => !pairs.some(isGhostPair))
    .map((pairs) => ({ pairs, seats: bestChairs(pairs, arrivals) }));
  return cheapest(options, ({ pairs, seats }) => [
    ...repeats(pairs, timesTogether),
    ...chairsLost(seats, arrivals),
  ]).seats;
}

/** Seats two pairs as they are, as at a head table that keeps its partners. */
export function keepTogether(arrivals: readonly [Arrival, Arrival]): Seats {
  return bestChairs([arrivals[0].pair, arrivals[1].pair], arrivals);
}

function bestChairs([one, other]: readonly [Pair, Pair], arrivals: readonly Arrival[]): Seats {
  if (arrivals.every(({ staysAs }) => staysAs === null))
    return [one[0], other[0], one[1], other[1]];
  const asTeams = ([a1, a2]: Pair, [b1, b2]: Pair): Seats[] => [
    [a1, b1, a2, b2],
    [a1, b2, a2, b1],
    [a2, b1, a1, b2],
    [a2, b2, a1, b1],
  ];
  return cheapest([...asTeams(one, other), ...asTeams(other, one)], (seats) =>
    chairsLost(seats, arrivals),
  );
}

/** Partnerships repeated, then how worn they are, then turns with a ghost, so that those are shared out. */
export function repeats(pairs: readonly Pair[], timesTogether: TimesTogether): number[] {
  let [repeated, worn, withGhosts] = [0, 0, 0];
  for (const pair of pairs) {
    const times = timesTogether(pair);
    withGhosts += times;
    if (pair.includes(GHOST)) continue;
    repeated += Number(times > 0);
    worn += times;
  }
  return [repeated, worn, withGhosts];
}

/** Staying pairs of which nobody keeps her chair, then people who could have stayed seated. */
function chairsLost(seats: Seats, arrivals: readonly Arrival[]): number[] {
  let [uprooted, keepers] = [0, 0];
  for (const { pair, staysAs } of arrivals) {
    if (staysAs === null) continue;
    const now = pairOf(seats, staysAs);
    const kept =
      Number(pair[0] !== GHOST && pair[0] === now[0]) +
      Number(pair[1] !== GHOST && pair[1] === now[1]);
    uprooted += Number(kept === 0);
    keepers += kept;
  }
  return [uprooted, -keepers];
}

/** Costs are compared in order of importance. Of equal options the first wins. */
export function cheapest<Option>(
  options: readonly Option[],
  costsOf: (option: Option) => number[],
): Option {
  const isCheaper = (one: number[], other: number[]): boolean => {
    const at = one.findIndex((cost, index) => cost !== other[index]);
    return at >= 0 && (one[at] ?? 0) < (other[at] ?? 0);
  };
  return options
    .map((option) => ({ option, costs: costsOf(option) }))
    .reduce((best, next) => (isCheaper(next.costs, best.costs) ? next : best)).option;
}
