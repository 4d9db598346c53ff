import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Client } from '../../client/index.js';
import type { BoardProps, GamePages } from '../games/definition.js';
import { gameOf } from '../games/list.js';
import { useNight } from '../ui/feeds.js';
import { LoadingScreen } from '../ui/loading-screen.js';
import { useAwake } from '../ui/use-awake.js';
import { Banner } from './banner.js';
import { useBellSound } from './bell-sound.js';
import { Finale } from './finale.js';

export function Board({ client, id }: { client: Client; id: string }): JSX.Element {
  const bell = useBellSound();
  const game = useRef<GamePages | null>(null);
  const { scene, error, connected } = useNight(client, id, {
    onEvent: (event) => {
      const kind = game.current?.bellIn?.(event);
      if (kind !== undefined) bell.ring(kind);
    },
  });
  useAwake();
  if (!scene || error) return <LoadingScreen error={error} offline={!connected} />;

  game.current = gameOf(scene.night.game);
  return (
    <main class={`board ${bell.ringing ? 'ringing' : ''}`}>
      <Content client={client} scene={scene} ringing={bell.ringing} />
      <footer>
        <p role="status">{!connected && <b class="lost">⚠ No connection. This may be old.</b>}</p>
        {game.current.bellIn && scene.night.status !== 'finished' && (
          <button onClick={bell.toggleSound}>Turn sound {bell.soundOn ? 'off' : 'on'}</button>
        )}
      </footer>
    </main>
  );
}

function Content(props: BoardProps): JSX.Element {
  const { night } = props.scene;
  if (night.status === 'cancelled') return <Banner title="This night is cancelled" />;
  if (night.status === 'finished') return <Finale client={props.client} night={night} />;
  const game = gameOf(night.game);
  return <game.Board {...props} />;
}
