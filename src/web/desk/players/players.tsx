import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Models } from '../../../client/index.js';
import { readAll, useRead } from '../../ui/cache.js';
import { Field } from '../../ui/form.js';
import { Loading } from '../../ui/loading-screen.js';
import { Downloads } from '../../ui/sharing.js';
import { nameOf } from '../../ui/words.js';
import type { RosterProps, ScreenProps } from '../context.js';
import { Import } from '../import/import.js';
import { InviteEveryone } from './invitations.js';
import { JoinLink, JoinRequest, useJoinRequests } from './joining.js';
import { Organisers } from './organisers.js';
import { NewPlayer } from '../new-player.js';
import { PlayerPage } from './player.js';

type Player = Models['Player'];

const GROUPS: readonly (readonly [string, (player: Player) => boolean])[] = [
  ['Members', ({ active, substitute }) => active && !substitute],
  ['Substitutes', ({ active, substitute }) => active && substitute],
  ['No longer playing', ({ active }) => !active],
];

/** A shorter roster is taken in at a glance. */
const SEARCH_FROM = 20;

export function Players({ client, club, path: [id] }: ScreenProps): JSX.Element {
  const { value, error, refresh } = useRead(readAll(client, 'listPlayers', { club: club.id }));
  if (!value) return <Loading error={error} />;

  const players = value
    .filter(({ name }) => name !== null)
    .sort((one, other) => nameOf(one).localeCompare(nameOf(other)));
  const at = { client, club, players, onChanged: refresh };
  if (id === undefined) return <Roster {...at} />;
  if (id === 'import') return <RosterImport {...at} />;
  const player = players.find((each) => each.id === id);
  return player ? (
    <PlayerPage {...at} player={player} />
  ) : (
    <p class="notice">She is no longer on the roster.</p>
  );
}

function Roster(at: RosterProps): JSX.Element {
  const { client, club, players } = at;
  const [search, setSearch] = useState('');
  const requests = useJoinRequests(at);
  const found = players.filter(({ name, email }) =>
    `${name ?? ''} ${email ?? ''}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <>
      <h1>Players</h1>
      {requests.length > 0 && (
        <section class="card">
          <h2>Waiting to be let in</h2>
          <ul class="entries">
            {requests.map((request, place) => (
              <JoinRequest key={request.id} {...at} request={request} place={place} />
            ))}
          </ul>
        </section>
      )}
      <section class="card">
        <NewPlayer club={club} everyone={players} submit="Add to the club" />
        <div class="buttons">
          <JoinLink {...at} />
          <a class="button" href="/desk/players/import">
            Bring in a spreadsheet
          </a>
          {players.length > 0 && <InviteEveryone {...at} />}
        </div>
      </section>
      {players.length >= SEARCH_FROM && (
        <Field label="Find someone">
          <input
            type="search"
            onInput={({ currentTarget }) => {
              setSearch(currentTarget.value);
            }}
          />
        </Field>
      )}
      {GROUPS.map(([title, belongs]) => (
        <Group key={title} title={title} players={found.filter(belongs)} />
      ))}
      {players.length > 0 && <Organisers {...at} />}
      {players.length > 0 && (
        <section class="card">
          <Downloads
            title="Roster"
            xlsx={() => client.exportPlayersAsXlsx({ club: club.id })}
            csv={() => client.exportPlayersAsCsv({ club: club.id })}
          />
        </section>
      )}
    </>
  );
}

function Group({ title, players }: { title: string; players: Player[] }): JSX.Element | null {
  if (players.length === 0) return null;
  return (
    <section class="card">
      <h2>
        {title} ({players.length})
      </h2>
      <ul class="entries two-up">
        {players.map(({ id, name, email, phone }) => (
          <li key={id}>
            <span>
              <a href={`/desk/players/${id}`}>{name}</a>
              <small>{[email ?? 'No email', phone].filter(Boolean).join(' · ')}</small>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function RosterImport({ client, club, onChanged }: RosterProps): JSX.Element {
  return (
    <>
      <h1>Bring in a roster</h1>
      <Import
        thing="player"
        send={(options, file) => client.importRoster({ club: club.id, ...options }, file)}
        onImported={onChanged}
      >
        <p>
          Use your own list as it is. It needs names, and may have emails, phones and addresses. You
          see what it would do before anything changes.
        </p>
      </Import>
      <a href="/desk/players">Back to the players</a>
    </>
  );
}
