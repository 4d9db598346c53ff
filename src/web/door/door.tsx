import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Client, Models } from '../../client/index.js';
import { NameForm } from '../desk/new-player.js';
import { gameOf } from '../games/list.js';
import { useRead } from '../ui/cache.js';
import { ErrorNotice, needsKey } from '../ui/errors.js';
import { useNight } from '../ui/feeds.js';
import { Field } from '../ui/form.js';
import { LoadingScreen } from '../ui/loading-screen.js';
import { money } from '../ui/money.js';
import { Sending, useOutbox, useSender } from '../ui/outbox.js';
import { counted, dayOf, fitsSearch, nameOf } from '../ui/words.js';
import { GuestRow } from './guest-row.js';
import { useGuests } from './use-guests.js';

const MOST_LISTED = 20;

interface DoorProps {
  readonly client: Client;
  readonly club: Models['Club'];
  readonly night: Models['Night'];
}

/** Without a night in its link, it is the door of the next one. */
export function DoorPage({ client, night }: { client: Client; night: string | null }): JSX.Element {
  const { value, error } = useRead({
    name: 'door',
    of: { linked: night },
    load: () => findDoor(client, night),
  });
  if (!value) return <LoadingScreen error={error} />;
  return <NightsDoor key={value.night.id} client={client} {...value} />;
}

async function findDoor(client: Client, night: string | null): Promise<Omit<DoorProps, 'client'>> {
  const { clubId, role } = await client.readMe({});
  if (clubId === null || (role !== 'door' && role !== 'organiser'))
    throw new Error("This link is not for the door. Ask the organiser for the door's link.");
  const club = await client.readClub({ club: clubId });
  if (night !== null) return { club, night: await client.readNight({ night }) };

  const { items } = await client.listClubNights({ club: clubId, from: 'today' });
  const next = items.find(({ status }) => status === 'scheduled' || status === 'playing');
  if (!next) throw new Error('The club has no night to come.');
  return { club, night: next };
}

function NightsDoor(props: DoorProps): JSX.Element {
  const outbox = useOutbox(props.client, `door:${props.club.id}`);
  return (
    <Sending outbox={outbox}>
      <Door {...props} />
    </Sending>
  );
}

function Door({ client, club, night: first }: DoorProps): JSX.Element {
  const { seating } = gameOf(first.game);
  const { scene, error, connected } = useNight(client, first.id, { types: seating?.events });
  const isSeated = (player: string): boolean =>
    scene?.night.players.some((each) => each.id === player && !each.left) ?? false;
  const guests = useGuests(client, club.id, scene?.night ?? first, seating);
  const { outbox } = useSender();
  const [typed, setTyped] = useState('');
  const search = useRef<HTMLInputElement>(null);
  if (!scene || !guests.all || needsKey(guests.error))
    return <LoadingScreen error={error ?? guests.error} offline={!connected} />;

  const { night } = scene;
  const { all } = guests;
  const found = all.filter((guest) =>
    typed ? fitsSearch(nameOf(guest), typed) : guest.active || guest.here,
  );
  const startAfresh = (): void => {
    setTyped('');
    search.current?.focus();
  };
  return (
    <main class="column narrow door">
      <h1>
        Door
        <small>
          <bdi>{night.title ?? club.name}</bdi>, {dayOf(night.startsAt)}
          {night.buyIn ? `. ${money(night.buyIn, club.currency)} each` : ''}
        </small>
      </h1>
      {night.status === 'finished' && <p class="notice">The night is over.</p>}
      {night.status === 'cancelled' && <p class="notice">The night is cancelled.</p>}
      <section class="card" aria-label="Guests">
        <p role="status">
          <b>{all.filter(({ here }) => here).length} here</b> of{' '}
          {night.capacity === null
            ? `${guests.expected} expected`
            : counted(night.capacity, 'place')}
          {' · '}
          {all.filter(({ paid }) => paid).length} paid
        </p>
        <div class="door-search">
          <Field label="Find a name">
            <input
              ref={search}
              type="search"
              autocomplete="off"
              value={typed}
              onInput={({ currentTarget }) => {
                setTyped(currentTarget.value);
              }}
            />
          </Field>
          <button onClick={startAfresh}>Next</button>
        </div>
        <ul class="guests">
          {found.slice(0, MOST_LISTED).map((guest) => (
            <GuestRow
              key={guest.id}
              {...{ scene, seating, guests, guest }}
              isSeated={isSeated(guest.id)}
            />
          ))}
        </ul>
        <p role="status">
          {found.length === 0 && 'Nobody has that name. Add her below.'}
          {found.length > MOST_LISTED &&
            `Type to find any of ${counted(found.length - MOST_LISTED, 'other')}.`}
        </p>
      </section>
      <section class="card" aria-label="Walk-ins">
        <NameForm
          submit="Add a walk-in"
          everyone={all}
          onNew={(name, isNamesake) => {
            guests.addWalkIn(name, isNamesake);
            setTyped(name);
          }}
          onKnown={(guest) => {
            guests.setHere(guest, true);
            setTyped(nameOf(guest));
          }}
        />
      </section>
      <div class="afloat">
        {outbox.entries.length === 0 && <ErrorNotice still error={guests.error} />}
      </div>
    </main>
  );
}
