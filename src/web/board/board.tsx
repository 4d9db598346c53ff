import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Client, Scene } from '../../client/index.js';
import type { BoardProps } from '../games/definition.js';
import { gameOf } from '../games/list.js';
import { readAgain } from '../ui/cache.js';
import { useWordsOfNight } from '../ui/club-words.js';
import { useNight } from '../ui/feeds.js';
import { LoadingScreen } from '../ui/loading-screen.js';
import { usePassingWords } from '../ui/passing-words.js';
import { useAwake } from '../ui/use-awake.js';
import { say } from '../ui/words.js';
import { Banner } from './banner.js';
import { useBellSound } from './bell-sound.js';
import { FallenRecords } from './fallen-records.js';
import { Finale } from './finale.js';

export function Board({ client, id }: { client: Client; id: string }): JSX.Element {
  useWordsOfNight(client, id);
  const bell = useBellSound();
  const [cheered, cheer] = usePassingWords();
  const shown = useRef<Scene | null>(null);
  const { scene, error, connected } = useNight(client, id, {
    onEvent: (event) => {
      if (!shown.current) return;
      const { bellIn, cheerIn } = gameOf(shown.current.night.game);
      const kind = bellIn?.(event);
      if (kind !== undefined) bell.ring(kind);
      const words = cheerIn?.(event, shown.current);
      if (words) cheer(words);
      // A numbered entry settles nothing by itself.
      if (!('number' in event.data)) void readAgain((name) => name === 'readSeasonRecords');
    },
  });
  useAwake();
  if (!scene || error) return <LoadingScreen error={error} offline={!connected} />;

  shown.current = scene;
  return (
    <main class={`board ${bell.ringing ? 'ringing' : ''}`}>
      <Content client={client} scene={scene} ringing={bell.ringing} />
      <p class="cheer" role="status">
        {cheered}
      </p>
      <FallenRecords client={client} night={scene.night} />
      <footer>
        <p role="status">{!connected && <b class="lost">⚠ No connection. This may be old.</b>}</p>
        {gameOf(scene.night.game).bellIn && scene.night.status !== 'finished' && (
          <button onClick={bell.toggleSound}>Turn sound {bell.soundOn ? 'off' : 'on'}</button>
        )}
      </footer>
    </main>
  );
}

function Content(props: BoardProps): JSX.Element {
  const { night } = props.scene;
  if (night.status === 'cancelled') return <Banner title={say('This night is cancelled')} />;
  if (night.status === 'finished') return <Finale client={props.client} night={night} />;
  const game = gameOf(night.game);
  return <game.Board {...props} />;
}
