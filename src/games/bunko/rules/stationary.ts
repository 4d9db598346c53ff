import { SIDES } from '../../shared-rules.js';
import { HEAD_TABLE, type Rules } from './rules.js';
import {
  GHOST,
  type Occupant,
  type Pair,
  SEATS,
  type Seats,
  hasGhostPair,
  pairOf,
  peopleAt,
} from './seats.js';
import { type TimesTogether, cheapest, repeats } from './split.js';

/** Where someone sits, as places in the list of tables and in a table's seats. */
interface Place {
  readonly table: number;
  readonly chair: number;
}

function placesIn(tables: readonly (readonly Occupant[])[]): Map<Occupant, Place> {
  const places = new Map<Occupant, Place>();
  tables.forEach((seats, table) => {
    seats.forEach((player, chair) => {
      if (player !== GHOST) places.set(player, { table, chair });
    });
  });
  return places;
}

/** The stationary players who sit in both seatings, and not in the same chair. */
export function displaced(
  earlier: readonly Seats[],
  later: readonly Seats[],
  stationary: readonly string[],
): string[] {
  if (stationary.length === 0) return [];
  const [were, are] = [placesIn(earlier), placesIn(later)];
  return stationary.filter((player) => {
    const [was, now] = [were.get(player), are.get(player)];
    return was && now && (was.table !== now.table || was.chair !== now.chair);
  });
}

/**
 * Puts stationary players back in the chairs that they played in, after a rotation that took no
 * notice of them. It may leave two ghosts as partners, which `mend` then parts.
 */
export function keepChairs(
  rules: Rules,
  played: readonly Seats[],
  rotated: readonly Seats[],
  stationary: ReadonlySet<Occupant>,
  timesTogether: TimesTogether,
): readonly Seats[] {
  if (stationary.size === 0) return rotated;
  const [were, are] = [placesIn(played), placesIn(rotated)];
  const tables = rotated.map((seats): Occupant[] => [...seats]);
  const changed = new Set<number>();

  for (const player of peopleAt(played).filter((player) => stationary.has(player))) {
    const [home, sent] = [were.get(player)?.table ?? 0, are.get(player)?.table ?? 0];
    changed.add(home).add(sent);
    if (home === sent) continue;
    const [atHome = [], atSent = []] = [tables[home], tables[sent]];
    const cameFrom = (other: Occupant): number | undefined => were.get(other)?.table;
    // Best an opponent who would have stayed goes; next, someone simply stays where she was.
    const standIn = cheapest(
      atHome.filter((other) => !stationary.has(other) || cameFrom(other) !== home),
      (other) => [other === GHOST, cameFrom(other) !== home, cameFrom(other) !== sent].map(Number),
    );
    atHome[atHome.indexOf(standIn)] = player;
    atSent[atSent.indexOf(player)] = standIn;
    are.set(standIn, { table: sent, chair: 0 });
  }

  const werePartners = ([one, other]: Pair): boolean => {
    const [first, second] = [were.get(one), were.get(other)];
    return !!first && first.table === second?.table && Math.abs(first.chair - second.chair) === 2;
  };
  return rotated.map((seats, table) => {
    if (!changed.has(table)) return seats;
    const keepsPartners = table + 1 === HEAD_TABLE && rules.headTableKeepsPartners;
    const keepers = (option: Seats): Occupant[] =>
      option.filter((player, chair) => player !== GHOST && player === played[table]?.[chair]);
    const fixed = (played[table] ?? []).filter((player) => stationary.has(player));
    const options = ordersOf(tables[table] ?? []).filter((option) =>
      fixed.every((player) => option[were.get(player)?.chair ?? 0] === player),
    );
    return cheapest(options, (option) => {
      const pairs = SIDES.map((team) => pairOf(option, team));
      return [
        Number(hasGhostPair(option)),
        pairs.filter((pair) => werePartners(pair) !== keepsPartners).length,
        ...repeats(pairs, timesTogether),
        -keepers(option).length,
      ];
    });
  });
}

const ORDERS = SEATS.flatMap((first) =>
  SEATS.flatMap((second) =>
    SEATS.flatMap((third) => SEATS.map((last) => [first, second, third, last])),
  ),
).filter((order) => new Set(order).size === SEATS.length);

function ordersOf(four: readonly Occupant[]): Seats[] {
  return ORDERS.map((order) => order.map((seat) => four[seat - 1] ?? GHOST) as unknown as Seats);
}
