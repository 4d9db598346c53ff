import { useRef } from 'preact/hooks';
import { type Client, type Models, everyItem } from '../../client/index.js';
import { type Queue, useQueue } from '../ui/actions.js';
import { useRead } from '../ui/cache.js';
import { acceptWarnings } from '../ui/questions.js';
import { nameOf } from '../ui/words.js';

/** The other volunteers' ticks are on the club's feed, which a door key may not read. */
const POLL_MS = 3000;

export interface Guest {
  readonly id: string;
  readonly name: string | null;
  readonly active: boolean;
  readonly here: boolean;
  readonly paid: boolean;
  readonly sitsWith: string | null;
  /** What the list says of her before she arrives. */
  readonly booking: string;
}

type Ticks = Partial<Pick<Guest, 'here' | 'paid'>>;
type Named = Pick<Guest, 'id' | 'name'>;

export interface Guests {
  /** By name. Ticks that are still on their way are shown as made. */
  readonly all?: readonly Guest[];
  readonly expected: number;
  readonly error?: Error;
  readonly queue: Queue;
  readonly refresh: () => Promise<void>;
  readonly setHere: (guest: Named, here: boolean) => void;
  readonly setPaid: (guest: Named, paid: boolean) => void;
}

/** `seat` gives a seat to someone who has just been ticked, if the night has begun. */
export function useGuests(
  client: Client,
  club: string,
  night: string,
  seat: (player: string) => Promise<unknown>,
): Guests {
  const { value, error, refresh } = useRead(
    { name: 'guests', of: { night }, load: () => readGuests(client, club, night) },
    POLL_MS,
  );
  const queue = useQueue();
  const ticksByEntry = useRef(new Map<string, { guest: string; ticks: Ticks }>());
  const latestSeat = useRef(seat);
  latestSeat.current = seat;

  const send = <Answer>(
    guest: Named,
    ticks: Ticks,
    words: string,
    write: (id: string) => Promise<Answer>,
    then?: (answer: Answer) => Promise<unknown>,
  ): void => {
    const entry = queue.add(`${nameOf(guest)} as ${words}`, write, async (answer) => {
      await then?.(answer);
      await refresh();
    });
    ticksByEntry.current.set(entry, { guest: guest.id, ticks });
  };
  const setHere = (guest: Named, here: boolean): void => {
    const at = { night, player: guest.id };
    const letIn = async (arrival: Models['Arrival']): Promise<unknown> =>
      (await acceptWarnings(arrival, { title: 'Let her in?', yes: 'Yes, let her in', no: 'No' }))
        ? latestSeat.current(guest.id)
        : client.markNotArrived(at);
    if (here) send(guest, { here }, 'here', (id) => client.markArrived(at, { id }), letIn);
    else send(guest, { here }, 'not here', () => client.markNotArrived(at));
  };
  const setPaid = (guest: Named, paid: boolean): void => {
    const at = { night, player: guest.id };
    if (paid) send(guest, { paid }, 'paid', (id) => client.markPaid(at, { id }));
    else send(guest, { paid }, 'not paid', () => client.markUnpaid(at));
  };

  const unsent = queue.entries.flatMap(({ id, error }) =>
    error ? [] : (ticksByEntry.current.get(id) ?? []),
  );
  const all = value?.guests.map((guest) =>
    unsent.reduce(
      (shown, each) => (each.guest === guest.id ? { ...shown, ...each.ticks } : shown),
      guest,
    ),
  );
  return { all, expected: value?.expected ?? 0, error, queue, refresh, setHere, setPaid };
}

async function readGuests(
  client: Client,
  club: string,
  night: string,
): Promise<{ guests: Guest[]; expected: number }> {
  const [roster, turnout, arrivals, payments] = await Promise.all([
    everyItem(client.listPlayers, { club }),
    client.readAttendance({ night }),
    everyItem(client.listArrivals, { night }),
    everyItem(client.listPayments, { night }),
  ]);
  const here = new Map(arrivals.map(({ playerId, sitsWith }) => [playerId, sitsWith]));
  const paid = new Set(payments.map(({ playerId }) => playerId));
  const bookings = new Map([
    ...turnout.declined.map(({ playerId }) => [playerId, 'Said no'] as const),
    ...turnout.maybe.map(({ playerId }) => [playerId, 'Said maybe'] as const),
    ...turnout.waiting.map(
      ({ playerId }, at) => [playerId, `Waiting list, number ${at + 1}`] as const,
    ),
    ...turnout.coming.map(({ playerId }) => [playerId, 'Has a place'] as const),
  ]);
  const guests = roster.map(({ id, name, active }) => ({
    id,
    name,
    active,
    here: here.has(id),
    paid: paid.has(id),
    sitsWith: here.get(id) ?? null,
    booking: bookings.get(id) ?? 'Not signed up',
  }));
  return { guests, expected: turnout.count };
}
