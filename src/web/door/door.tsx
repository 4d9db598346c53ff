import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Client, Models } from '../../client/index.js';
import { NameForm } from '../desk/new-player.js';
import { gameOf } from '../games/list.js';
import { read, useRead, useReads } from '../ui/cache.js';
import { ErrorNotice, needsKey } from '../ui/errors.js';
import { useNight } from '../ui/feeds.js';
import { Field } from '../ui/form.js';
import { LoadingScreen } from '../ui/loading-screen.js';
import { money } from '../ui/money.js';
import { Sending, useOutbox, useSender } from '../ui/outbox.js';
import { counted, dayOf, fitsSearch, nameOf, say, speak } from '../ui/words.js';
import { GuestRow } from './guest-row.js';
import { useGuests } from './use-guests.js';

const MOST_LISTED = 20;

interface DoorProps {
  readonly client: Client;
  readonly club: Models['Club'];
  readonly night: Models['Night'];
}

interface LinkProps {
  readonly client: Client;
  /** Without a night in its link, it is the door of the next one. */
  readonly night: string | null;
}

export function DoorPage({ client, night }: LinkProps): JSX.Element {
  const { value: me, error } = useRead(read(client, 'readMe', {}));
  if (!me) return <LoadingScreen error={error} />;
  if (me.clubId === null || (me.role !== 'door' && me.role !== 'organiser')) {
    const wrong = new Error(
      "This link is not for the door. Ask the organiser for the door's link.",
    );
    return <LoadingScreen error={wrong} />;
  }
  return <ClubsDoor client={client} night={night} club={me.clubId} />;
}

/** It sends what an earlier night left unsent, even if no night is to come. */
function ClubsDoor({ client, night, club }: LinkProps & { club: string }): JSX.Element {
  const outbox = useOutbox(client, `door:${club}`);
  const { value, error } = useReads([
    read(client, 'readClub', { club }),
    {
      name: 'nightOfDoor',
      of: { linked: night },
      load: () => (night === null ? nextNight(client, club) : client.readNight({ night })),
    },
  ]);
  if (value) speak(value[0].words);
  return (
    <Sending outbox={outbox}>
      {value ? (
        <Door key={value[1].id} client={client} club={value[0]} night={value[1]} />
      ) : (
        <LoadingScreen error={error} />
      )}
    </Sending>
  );
}

async function nextNight(client: Client, club: string): Promise<Models['Night']> {
  const { items } = await client.listClubNights({ club, from: 'today' });
  const next = items.find(({ status }) => status === 'scheduled' || status === 'playing');
  if (!next) throw new Error(say('The club has no night to come.'));
  return next;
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
      {night.status === 'finished' && <p class="notice">{say('The night is over.')}</p>}
      {night.status === 'cancelled' && <p class="notice">{say('The night is cancelled.')}</p>}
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
              currency={club.currency}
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
