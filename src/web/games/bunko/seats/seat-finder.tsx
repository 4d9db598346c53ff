import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Client, Models, Scene } from '../../../../client/index.js';
import { useWordsOfNight } from '../../../ui/club-words.js';
import { useNight } from '../../../ui/feeds.js';
import { Field } from '../../../ui/form.js';
import { LoadingScreen } from '../../../ui/loading-screen.js';
import { useStored } from '../../../ui/storage.js';
import { counted, fitsSearch, nameOf, namesOf, say } from '../../../ui/words.js';
import { movesTo, seatsToTake } from '../moves.js';
import { SEATING_EVENTS } from '../seating.js';

type Player = Models['NightPlayer'];

const MOST_LISTED = 24;

/** Anyone in the hall picks her name once, and from then on is told where she sits. */
export function SeatFinder({ client, night }: { client: Client; night: string }): JSX.Element {
  useWordsOfNight(client, night);
  const { scene, error, connected } = useNight(client, night, { types: SEATING_EVENTS });
  const [me, keepMe] = useStored<string | null>('localStorage', `seat-of:${night}`, null);
  if (!scene || error) return <LoadingScreen error={error} offline={!connected} />;

  const { players } = scene.night;
  const player = players.find(({ id }) => id === me);
  const choose = (id: string | null) => () => {
    keepMe(() => id);
  };
  return (
    <main class="column narrow seat-finder">
      <h1>Find your table</h1>
      {!connected && (
        <p class="notice" role="alert">
          ⚠ No connection. This may be old: look at the board.
        </p>
      )}
      {player ? (
        <>
          <section class="card" role="status">
            <h2>{nameOf(player)}</h2>
            <Seat scene={scene} player={player} />
          </section>
          <button onClick={choose(null)}>Look up someone else</button>
        </>
      ) : players.length > 0 ? (
        <NameSearch players={players} choose={choose} />
      ) : (
        <p class="notice">Nobody has been seated yet.</p>
      )}
    </main>
  );
}

function Seat({ scene, player }: { scene: Scene; player: Player }): JSX.Element {
  const { night } = scene;
  const round = seatsToTake(scene) ?? scene.round;
  if (night.status === 'finished') return <p>{say('The night is over. Thank you!')}</p>;
  if (!round) return <p>Nobody has been seated yet.</p>;
  if (round.last && round.status === 'settled') return <p>That was the last round.</p>;

  const move = movesTo(round).find(({ playerId }) => playerId === player.id);
  if (!move) return <p>You have no seat in round {round.number}.</p>;
  const waiting = round.status === 'seated';
  return (
    <>
      <p>{waiting ? `For round ${round.number}, go to` : `In round ${round.number} you are at`}</p>
      <p class="my-table">Table {move.table}</p>
      <p>
        Seat {move.seat}, with <bdi>{namesOf(night.players)(move.partnerId)}</bdi>
      </p>
      {!waiting && !round.last && <p>Your next table appears here when every table is done.</p>}
    </>
  );
}

interface SearchProps {
  readonly players: readonly Player[];
  readonly choose: (id: string) => () => void;
}

function NameSearch({ players, choose }: SearchProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const found = players
    .filter((player) => fitsSearch(nameOf(player), typed))
    .sort((one, other) => nameOf(one).localeCompare(nameOf(other)));
  const type = (event: Event): void => {
    setTyped((event.currentTarget as HTMLInputElement).value);
  };
  return (
    <section class="card">
      <Field label="Your name">
        <input type="search" autocomplete="off" value={typed} onInput={type} />
      </Field>
      {found.slice(0, MOST_LISTED).map((player) => (
        <button key={player.id} onClick={choose(player.id)}>
          {nameOf(player)}
        </button>
      ))}
      <p role="status">
        {found.length === 0 && 'Nobody here has that name. Ask at the door.'}
        {found.length > MOST_LISTED &&
          `Type to find any of ${counted(found.length - MOST_LISTED, 'other')}.`}
      </p>
    </section>
  );
}
