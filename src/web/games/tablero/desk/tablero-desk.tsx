import type { JSX } from 'preact';
import type { Models } from '../../../../client/index.js';
import { type NightProps, nightAddress } from '../../../desk/context.js';
import { CheckIn } from '../../../desk/night/check-in.js';
import { Finish } from '../../../desk/night/finish.js';
import { Handouts } from '../../../desk/night/handouts.js';
import { Results } from '../../../desk/night/results.js';
import { read, readAll, useReads } from '../../../ui/cache.js';
import { ErrorNotice } from '../../../ui/errors.js';
import { Loading } from '../../../ui/loading-screen.js';
import { counted } from '../../../ui/words.js';
import { pairingOf, stateOf } from '../match-words.js';
import { TABLERO_RESULTS } from '../results.js';
import { MatchScreen } from './match-screen.js';
import { ForgottenMatch, Pairing } from './pairing.js';
import { KnockOutPlan, PlanChoice, RoundRobinPlan } from './plans.js';

/** More results than this are folded away. */
const MOST_RESULTS = 6;

export function TableroDesk({
  path,
  ...at
}: NightProps & { path: readonly string[] }): JSX.Element {
  const [screen, match] = path;
  if (screen !== 'matches' || match === undefined) return <NightScreen {...at} />;
  return <MatchScreen key={match} {...at} id={match} />;
}

function NightScreen(props: NightProps): JSX.Element {
  const { client, night } = props;
  const ids = { night: night.id };
  const { value, error, refresh } = useReads([
    readAll(client, 'listMatches', ids),
    read(client, 'readRoundRobin', ids),
    read(client, 'readKnockOut', ids),
  ]);
  if (!value) return <Loading error={error} />;

  const [matches, roundRobin, knockOut] = value;
  const at = { ...props, onChanged: refresh };
  const standing = matches.filter(({ id }) => !knockOut.droppedMatchIds.includes(id));
  const planned = roundRobin.players.length + knockOut.players.length > 0;
  return (
    <>
      <ErrorNotice error={error} still />
      {/* Above the matches, so that their buttons stay where they are as that list grows. */}
      {roundRobin.players.length > 0 && <RoundRobinPlan {...at} plan={roundRobin} />}
      {knockOut.players.length > 0 && <KnockOutPlan {...at} plan={knockOut} matches={matches} />}
      {standing.length > 0 && <Matches matches={standing} />}
      {night.status === 'finished' ? (
        <>
          <Results {...props} source={TABLERO_RESULTS} />
          <ForgottenMatch {...at} />
        </>
      ) : (
        <CheckIn {...props}>
          {(here) => (
            <>
              <h2>Pair two players</h2>
              <Pairing {...at} players={here} />
              {!planned && <PlanChoice {...at} here={here} />}
            </>
          )}
        </CheckIn>
      )}
      <Handouts {...props} />
      {night.status === 'playing' && <Finish {...props} underWay={false} />}
    </>
  );
}

function Matches({ matches }: { matches: readonly Models['Match'][] }): JSX.Element {
  const playing = matches.filter(({ winner, cancelled }) => !winner && !cancelled);
  const ended = matches.filter((match) => !playing.includes(match)).reverse();
  const list = (some: typeof matches): JSX.Element => (
    <ul class="rows">
      {some.map((match) => (
        <li key={match.id}>
          <a href={nightAddress(match.nightId, 'matches', match.id)}>{pairingOf(match)}</a>
          <span>{playing.includes(match) ? 'In play' : stateOf(match)}</span>
        </li>
      ))}
    </ul>
  );
  return (
    <section class="card" aria-label="Matches">
      <h2>Matches</h2>
      {list([...playing, ...ended.slice(0, MOST_RESULTS)])}
      {ended.length > MOST_RESULTS && (
        <details>
          <summary>
            {counted(ended.length - MOST_RESULTS, 'earlier match', 'earlier matches')}
          </summary>
          {list(ended.slice(MOST_RESULTS))}
        </details>
      )}
    </section>
  );
}
