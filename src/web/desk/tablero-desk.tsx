import type { JSX } from 'preact';
import { everyItem } from '../../client/index.js';
import { Trouble } from '../common/trouble.js';
import { useLoaded } from '../common/use-loaded.js';
import { pairingOf, stateOf } from '../tablero/match-words.js';
import { CheckIn } from './check-in.js';
import { Finish } from './finish.js';
import { Handouts } from './handouts.js';
import { Pairing } from './pairing.js';
import { type AtNight, deskAddress } from './places.js';
import { Results } from './results.js';

const EVERY_MS = 5000;

export function TableroDesk(at: AtNight): JSX.Element {
  const { client, night } = at;
  const { value: matches = [], error } = useLoaded(
    () => everyItem(client.listMatches, { night: night.id }),
    [night.version],
    EVERY_MS,
  );
  return (
    <>
      <Trouble error={error} />
      {matches.length > 0 && (
        <section class="card">
          <h2>Matches</h2>
          <ul class="rows">
            {matches.map((match) => (
              <li key={match.id}>
                <a href={deskAddress({ night: night.id, match: match.id })}>{pairingOf(match)}</a>
                <span>{stateOf(match)}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
      {night.status === 'finished' ? (
        <Results {...at} />
      ) : (
        <CheckIn {...at}>{(here) => <Pairing {...at} here={here} />}</CheckIn>
      )}
      <Handouts {...at} tables={0} />
      {night.status === 'playing' && <Finish {...at} underWay={false} />}
    </>
  );
}
