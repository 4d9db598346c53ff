import type { Client, Draft, Entry, Models } from '../../client/index.js';
import { type Named, findNamed } from '../desk/new-player.js';
import type { Seating } from '../games/definition.js';
import { paidIn, paymentEntry } from '../money/payment-entries.js';
import { read, readAll, useReads } from '../ui/cache.js';
import { useSender } from '../ui/outbox.js';
import { nameOf } from '../ui/words.js';

/** The other volunteers' ticks are on the club's feed, which a door key may not read. */
const POLL_MS = 3000;
const HAS_A_PLACE = 'Has a place';

export interface Guest extends Named {
  readonly active: boolean;
  readonly here: boolean;
  readonly paid: boolean;
  /** If she has credit, what that leaves of the buy-in. */
  readonly toPay?: number;
  readonly sitsWith: string | null;
  /** What the list says of her before she arrives. */
  readonly booking: string;
}

export interface Guests {
  /** By name. Ticks and walk-ins that are still on their way are shown as made. */
  readonly all?: readonly Guest[];
  readonly expected: number;
  readonly error?: Error;
  readonly setHere: (guest: Named, here: boolean) => void;
  readonly setPaid: (guest: Guest, paid: boolean) => void;
  readonly addWalkIn: (name: string, isNamesake: boolean) => void;
}

export function useGuests(
  client: Client,
  club: string,
  night: Models['Night'],
  seating?: Seating,
): Guests {
  const { enter, pending } = useSender();
  const at = { night: night.id };
  const { value, error } = useReads(
    [
      readAll(client, 'listPlayers', { club }),
      read(client, 'readAttendance', at),
      readAll(client, 'listArrivals', at),
      readAll(client, 'listPayments', at),
    ],
    POLL_MS,
  );
  const all = value && guestsIn(...value, night.id, pending);

  const expected = value?.[1].count ?? 0;
  const places = night.capacity ?? Infinity;
  const isFull = (all?.filter(({ here }) => here).length ?? 0) >= places;
  const isBooked = (id?: string): boolean =>
    all?.some((guest) => guest.id === id && guest.booking === HAS_A_PLACE) ?? false;
  /** With a place booked and room in the hall there is nothing to ask, which saves a request. */
  const askAbout = (id?: string): Draft['askAbout'] =>
    night.capacity === null || (isBooked(id) && !isFull) ? undefined : ['warnings'];
  const seat = (guest: Named): void => {
    if (seating && night.status === 'playing')
      enter(seating.seatLatecomer(night.id, guest.id, nameOf(guest)));
  };
  const setHere = (guest: Named, here: boolean): void => {
    const label = `${nameOf(guest)} as ${here ? 'here' : 'not here'}`;
    const about = { label, subject: guest.id, parameters: { ...at, player: guest.id } };
    if (here) {
      enter({ ...about, operation: 'markArrived', askAbout: askAbout(guest.id) });
      seat(guest);
    } else {
      enter({ ...about, operation: 'markNotArrived' });
    }
  };
  const setPaid = (guest: Guest, paid: boolean): void => {
    // Someone who may be turned away is asked about before her money is recorded.
    const lacksPlace = isFull || (expected >= places && !isBooked(guest.id));
    if (paid && !guest.here && lacksPlace) setHere(guest, true);
    // The sum that her row shows is the sum that is recorded.
    const amount = guest.toPay === 0 ? undefined : guest.toPay;
    enter(paymentEntry(night.id, { playerId: guest.id, name: guest.name }, paid, amount));
  };
  const addWalkIn = (name: string, namesake: boolean): void => {
    const label = `${name} as a walk-in`;
    const body = { name, namesake };
    const id = enter({ label, operation: 'addWalkIn', parameters: at, body, askAbout: askAbout() });
    seat({ id, name });
  };
  return { all, expected, error, setHere, setPaid, addWalkIn };
}

function guestsIn(
  roster: readonly Models['Player'][],
  turnout: Models['Turnout'],
  arrivals: readonly Models['Arrival'][],
  payments: readonly Models['Payment'][],
  night: string,
  pending: readonly Entry[],
): Guest[] {
  const people = new Map<string, Named & { active: boolean }>(
    roster.map((each) => [each.id, each]),
  );
  const here = new Map(arrivals.map(({ playerId, sitsWith }) => [playerId, sitsWith]));
  // Another door may have added the same walk-in, whom the server will take for one person.
  const knownAs = new Map<string, string>();
  const idOf = (player: string): string => knownAs.get(player) ?? player;
  for (const entry of pending) {
    if (!('night' in entry.parameters) || entry.parameters.night !== night) continue;
    if (entry.operation === 'markNotArrived') here.delete(idOf(entry.parameters.player));
    if (entry.operation === 'markArrived') {
      const player = idOf(entry.parameters.player);
      const { sitsWith = here.get(player) ?? null } = entry.body ?? {};
      here.set(player, sitsWith);
    }
    if (entry.operation === 'addWalkIn' && entry.body) {
      const { name, namesake } = entry.body;
      const known = namesake ? undefined : findNamed(roster, name);
      if (known) knownAs.set(entry.id, known.id);
      else people.set(entry.id, { id: entry.id, name, active: true });
      if (!here.has(idOf(entry.id))) here.set(idOf(entry.id), null);
    }
  }

  const paid = new Map([
    ...payments.map(({ playerId }) => [playerId, true] as const),
    ...[...paidIn(pending, night)].map(([player, has]) => [idOf(player), has] as const),
  ]);
  const toPay = new Map(turnout.withCredit?.map((each) => [each.playerId, each.toPay]));
  const bookings = new Map([
    ...turnout.declined.map(({ playerId }) => [playerId, 'Said no'] as const),
    ...turnout.maybe.map(({ playerId }) => [playerId, 'Said maybe'] as const),
    ...turnout.waiting.map(
      ({ playerId }, at) => [playerId, `Waiting list, number ${at + 1}`] as const,
    ),
    ...turnout.coming.map(({ playerId }) => [playerId, HAS_A_PLACE] as const),
  ]);
  return [...people.values()].map(({ id, name, active }) => ({
    id,
    name,
    active,
    here: here.has(id),
    paid: paid.get(id) ?? false,
    toPay: toPay.get(id),
    sitsWith: here.get(id) ?? null,
    booking: bookings.get(id) ?? 'Not signed up',
  }));
}
