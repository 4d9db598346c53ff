import type { JSX } from 'preact';
import { everyItem } from '../../../client/index.js';
import { type NightProps, nightAddress } from '../../desk/context.js';
import { CheckIn } from '../../desk/night/check-in.js';
import { Finish } from '../../desk/night/finish.js';
import { Handouts } from '../../desk/night/handouts.js';
import { Results } from '../../desk/night/results.js';
import { ErrorNotice } from '../../ui/errors.js';
import { useLoaded } from '../../ui/use-loaded.js';
import { pairingOf, stateOf } from './match-words.js';
import { Pairing } from './pairing.js';
import { PlayMatch } from './play-match.js';
import { TABLERO_RESULTS } from './results.js';

const EVERY_MS = 5000;

export function TableroDesk({
  path,
  ...at
}: NightProps & { path: readonly string[] }): JSX.Element {
  const [screen, match] = path;
  if (screen !== 'matches' || match === undefined) return <Matches {...at} />;
  return (
    <>
      <a href={nightAddress(at.night.id)}>All matches</a>
      <PlayMatch key={match} client={at.client} id={match} />
    </>
  );
}

function Matches(at: NightProps): JSX.Element {
  const { client, night } = at;
  const { value: matches = [], error } = useLoaded(
    () => everyItem(client.listMatches, { night: night.id }),
    [night.version],
    EVERY_MS,
  );
  return (
    <>
      <ErrorNotice error={error} />
      {matches.length > 0 && (
        <section class="card">
          <h2>Matches</h2>
          <ul class="rows">
            {matches.map((match) => (
              <li key={match.id}>
                <a href={nightAddress(night.id, 'matches', match.id)}>{pairingOf(match)}</a>
                <span>{stateOf(match)}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
      {night.status === 'finished' ? (
        <Results {...at} source={TABLERO_RESULTS} />
      ) : (
        <CheckIn {...at}>{(here) => <Pairing {...at} here={here} />}</CheckIn>
      )}
      <Handouts {...at} />
      {night.status === 'playing' && <Finish {...at} underWay={false} />}
    </>
  );
}
