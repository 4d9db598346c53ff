import type { JSX } from 'preact';
import { Trouble } from '../common/trouble.js';
import { useScene } from '../common/use-scene.js';
import { GAME_WORDS, whenIs } from '../common/words.js';
import { PlayMatch } from '../tablero/play-match.js';
import { BunkoDesk } from './bunko-desk.js';
import { type AtDesk, deskAddress } from './places.js';
import { TableroDesk } from './tablero-desk.js';

interface Props extends AtDesk {
  readonly id: string;
  readonly match: string | null;
}

export function NightDesk({ client, club, id, match }: Props): JSX.Element {
  const { scene, error, connected } = useScene(client, id);
  const lost = !connected && (
    <p class="notice lost" role="status">
      ⚠ No connection. What you see may be old.
    </p>
  );
  if (!scene || error) return lost || <Trouble error={error} />;

  const { night } = scene;
  const here = { client, club, night };
  const body = (): JSX.Element => {
    if (night.status === 'cancelled') return <p class="notice">This night is cancelled.</p>;
    if (match !== null) return <PlayMatch client={client} id={match} />;
    return night.game === 'bunko' ? <BunkoDesk {...here} {...scene} /> : <TableroDesk {...here} />;
  };
  return (
    <>
      <header class="spread">
        <h1>
          {GAME_WORDS[night.game]} night <small>{whenIs(night.startsAt)}</small>
        </h1>
        {match !== null && (
          <a class="button" href={deskAddress({ night: id })}>
            All matches
          </a>
        )}
      </header>
      {lost}
      {body()}
    </>
  );
}
