import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Client, Scene } from '../../client/index.js';
import { Doorstep } from '../common/doorstep.js';
import { useAwake } from '../common/use-awake.js';
import { useScene } from '../common/use-scene.js';
import { namesOf, whenIs } from '../common/words.js';
import { Banner, RoundBanner } from './banner.js';
import { Finale } from './finale.js';
import { Matches } from './matches.js';
import { Seating } from './seating.js';
import { Tallies } from './tallies.js';
import { type Fanfare, useFanfare } from './use-fanfare.js';

export function Board({ client, id }: { client: Client; id: string }): JSX.Element {
  const fanfare = useFanfare();
  const { scene, error, connected } = useScene(client, id, { onEvent: fanfare.hear });
  useAwake();
  if (!scene || error) return <Doorstep error={error} offline={!connected} />;

  const { game, status } = scene.night;
  return (
    <main class={`board ${fanfare.ringing ? 'ringing' : ''}`}>
      <Stage client={client} scene={scene} ringing={fanfare.ringing} />
      <footer>
        <p role="status">{!connected && <b class="lost">⚠ No connection. This may be old.</b>}</p>
        {game === 'bunko' && status !== 'finished' && (
          <button onClick={fanfare.toggleSound}>Turn sound {fanfare.soundOn ? 'off' : 'on'}</button>
        )}
      </footer>
    </main>
  );
}

interface StageProps {
  readonly client: Client;
  readonly scene: Scene;
  readonly ringing: Fanfare['ringing'];
}

function Stage({ client, scene: { night, round, next }, ringing }: StageProps): JSX.Element {
  const names = useMemo(() => namesOf(night.players), [night.players]);
  if (night.status === 'cancelled') return <Banner title="This night is cancelled" />;
  if (night.status === 'finished') return <Finale client={client} night={night} />;
  if (night.game === 'tablero') return <Matches client={client} night={night} />;
  if (!round) return <Banner title="Welcome to Bunko night" call={whenIs(night.startsAt)} />;

  // The final scores get their moment before the room is sent to its next seats.
  const toSit = round.status === 'seated' ? round : ringing === 'close' ? null : next;
  return (
    <>
      <RoundBanner round={toSit ?? round} justOpened={ringing === 'open'} />
      {toSit ? (
        <Seating round={toSit} before={toSit === round ? null : round} names={names} />
      ) : (
        <Tallies round={round} names={names} />
      )}
    </>
  );
}
