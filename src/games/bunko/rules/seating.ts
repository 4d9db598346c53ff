import { Refusal } from '../../../platform/decider.js';
import {
  GHOST,
  type Occupant,
  SEATS,
  type Seat,
  type Seats,
  facing,
  ghostsFor,
  hasGhostPair,
  peopleAt,
  tablesFor,
} from './seats.js';
import { cheapest } from './split.js';

/** Seats people in the order given, with the ghosts spread over the tables from the last one up. */
export function seatInOrder(people: readonly string[]): Seats[] {
  const tables = tablesFor(people.length);
  const ghosts = ghostsFor(people.length);
  const queue = people.values();
  return Array.from({ length: tables }, (_, index) => {
    const fromLast = tables - 1 - index;
    const ghostsHere = Math.floor(ghosts / tables) + (fromLast < ghosts % tables ? 1 : 0);
    const occupant = (seat: Seat): Occupant =>
      seat > SEATS.length - ghostsHere ? GHOST : (queue.next().value ?? GHOST);
    return [occupant(1), occupant(2), occupant(3), occupant(4)];
  });
}

interface Wishes {
  /** Groups of up to four who want one table. Nobody is in two. */
  readonly friends: readonly (readonly string[])[];
  readonly stationary: ReadonlySet<Occupant>;
}

/** A first seating, of people who are already in random order. */
export function drawSeats(people: readonly string[], { friends, stationary }: Wishes): Seats[] {
  if (friends.length === 0 && stationary.size === 0) return seatInOrder(people);
  const groupOf = new Map(friends.flatMap((group) => group.map((player) => [player, group])));
  const stationaryIn = (group: readonly string[]): number =>
    group.filter((player) => stationary.has(player)).length;
  const groups = [...new Set(people.map((player) => groupOf.get(player) ?? [player]))].sort(
    (one, other) => other.length - one.length || stationaryIn(other) - stationaryIn(one),
  );

  const tables = Array.from({ length: tablesFor(people.length) }, (): string[] => []);
  const unseated: string[] = [];
  for (const group of groups) {
    const isFixed = stationaryIn(group) > 0;
    const hasWish = isFixed || group.length > 1;
    const free = hasWish
      ? tables.filter(({ length }) => length + group.length <= SEATS.length)
      : [];
    // The last table goes when people leave, and the head table should be there for all to win.
    const forStationary = (table: string[]): number[] => [
      stationaryIn(table),
      Number(table === tables.at(-1)),
      Number(table === tables[0]),
    ];
    if (free.length === 0) unseated.push(...group);
    else if (isFixed)
      cheapest(free, (table) => [...forStationary(table), table.length]).push(...group);
    else free.reduce((best, table) => (table.length < best.length ? table : best)).push(...group);
  }
  // The emptiest tables are filled first, which spreads the ghosts.
  for (const seat of SEATS) {
    for (const table of tables) if (table.length < seat) table.push(...unseated.splice(-1));
  }

  // Seats 1 and 2 are opponents, so two who never move need not be partners all night.
  const seating = tables.map((table) => {
    const inOrder = table.toSorted((one, other) => stationaryIn([other]) - stationaryIn([one]));
    return SEATS.map((seat) => inOrder[seat - 1] ?? GHOST) as unknown as Seats;
  });
  return mend(seating, people, stationary);
}

/** Why these seats break the rules, if they do. `first` is the number of the first table. */
export function faultInSeating(tables: readonly Seats[], first = 1): Refusal | undefined {
  const people = peopleAt(tables);
  const seen = new Set<string>();
  const twice = people.find((player) => seen.size === seen.add(player).size);
  if (twice !== undefined)
    return new Refusal('invalid-seating', `Player ${twice} has two seats. Give her one.`);

  const withGhostPair = tables.findIndex(hasGhostPair);
  if (withGhostPair >= 0) {
    return new Refusal(
      'invalid-seating',
      `Two ghosts are partners at table ${withGhostPair + first}. Give each ghost a person to face.`,
    );
  }
  if (tables.length !== tablesFor(people.length)) {
    return new Refusal(
      'invalid-seating',
      `${people.length} people fill ${tablesFor(people.length)} tables, not ${tables.length}.`,
    );
  }
  return undefined;
}

interface Chair {
  readonly table: Occupant[];
  readonly seat: Seat;
}

const sitter = ({ table, seat }: Chair): Occupant => table[seat - 1] ?? GHOST;
const partner = ({ table, seat }: Chair): Occupant => sitter({ table, seat: facing(seat) });
const isEmpty = (chair: Chair): boolean => sitter(chair) === GHOST;
const isInGhostPair = (chair: Chair): boolean => isEmpty(chair) && partner(chair) === GHOST;
const isInFullPair = (chair: Chair): boolean => !isEmpty(chair) && partner(chair) !== GHOST;

/** Fits a seating to the people who are here now, moving as few of them as it can, and the stationary last. */
export function mend(
  seating: readonly Seats[],
  people: readonly string[],
  stationary: ReadonlySet<Occupant> = new Set(),
): Seats[] {
  const here = new Set<Occupant>(people);
  const tables = Array.from({ length: tablesFor(people.length) }, (_, index) =>
    SEATS.map((seat) => seating[index]?.[seat - 1] ?? GHOST).map((player) =>
      here.has(player) ? player : GHOST,
    ),
  );
  const chairs = tables.flatMap((table) => SEATS.map((seat): Chair => ({ table, seat })));
  const sit = ({ table, seat }: Chair, occupant: Occupant): void => {
    table[seat - 1] = occupant;
  };

  const seated = new Set(peopleAt(tables));
  for (const player of people.filter((player) => !seated.has(player))) {
    const chair = chairs.find(isInGhostPair) ?? chairs.find(isEmpty);
    if (chair) sit(chair, player);
  }

  for (const chair of chairs) {
    if (!isInGhostPair(chair)) continue;
    const partnered = chairs.filter(isInFullPair);
    const mobile = partnered.filter((each) => !stationary.has(sitter(each)));
    const movers = mobile.length > 0 ? mobile : partnered;
    // Best she stays at her table; failing that, she leaves one that has no ghost yet.
    const mover =
      movers.findLast(({ table }) => table === chair.table) ??
      movers.findLast(({ table }) => !table.includes(GHOST)) ??
      movers.at(-1);
    if (!mover) continue;
    sit(chair, sitter(mover));
    sit(mover, GHOST);
  }
  return tables as unknown as Seats[];
}
