import type { JSX } from 'preact';
import { Outbox } from '../../../../client/index.js';
import { needsKey } from '../../../ui/errors.js';
import { LoadingScreen } from '../../../ui/loading-screen.js';
import { Sending } from '../../../ui/outbox.js';
import { clientWith, keyInAddress, mount } from '../../../ui/page.js';
import { pathParts } from '../../../ui/router.js';
import { storage } from '../../../ui/storage.js';
import { useAwake } from '../../../ui/use-awake.js';
import { pairingOf } from '../match-words.js';
import { useMatch } from '../use-match.js';
import { PlayMatch } from './play-match.js';

const [id = ''] = pathParts();
const client = clientWith(keyInAddress());

/** Where two players keep their own score. */
function MatchPage(): JSX.Element {
  const { match, error, connected, show } = useMatch(client, id);
  useAwake();
  if (!match || needsKey(error)) return <LoadingScreen error={error} />;
  return (
    <main class="column">
      <h1 class="unseen">{pairingOf(match)}</h1>
      <PlayMatch match={match} connected={connected} onAnswer={show} />
    </main>
  );
}

mount(
  <Sending outbox={new Outbox(client, { storage: storage('localStorage') })}>
    <MatchPage />
  </Sending>,
);
