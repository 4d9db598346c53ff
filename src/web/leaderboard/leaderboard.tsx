import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Models } from '../../client/index.js';
import { useRead } from '../ui/cache.js';
import { DialogButton } from '../ui/dialog.js';
import { ErrorNotice, needsKey } from '../ui/errors.js';
import { type Figure, Figures, isFigure } from '../ui/figures.js';
import { LoadingScreen } from '../ui/loading-screen.js';
import { clientWith, keyInAddress, withKey } from '../ui/page.js';
import { nameOf, whenIs } from '../ui/words.js';
import { gameOf } from '../games/list.js';
import { RankChart } from './rank-chart.js';
import { RankingRules, whyUnranked } from './ranking-rules.js';
import { Statistics } from './statistics.js';
import { useSeason } from './use-season.js';

const ALWAYS_SHOWN: Figure[] = ['wins', 'losses', 'winRate', 'nights'];

/** When its key stops working, it shows what the public may see, which in a private club is nothing. */
export function Leaderboard({
  givenKey,
  id,
}: {
  givenKey: string | null;
  id: string;
}): JSX.Element {
  const [key, setKey] = useState(givenKey);
  const dropKey = (): void => {
    setKey(null);
  };
  return <SeasonTable key={key} secret={key} id={id} onKeyRefused={dropKey} />;
}

interface Props {
  readonly secret: string | null;
  readonly id: string;
  readonly onKeyRefused: () => void;
}

function SeasonTable({ secret, id, onKeyRefused }: Props): JSX.Element {
  const client = useMemo(() => clientWith(secret), [secret]);
  const { value, error, showMore } = useSeason(client, id);
  const me = useRead({
    name: 'ownPlayer',
    of: { secret },
    load: async () => (secret === null ? null : (await client.readMe({})).playerId),
  }).value;
  const shutOut = needsKey(error);
  useEffect(() => {
    if (shutOut) onKeyRefused();
  }, [shutOut]);
  if (!value || shutOut) return <LoadingScreen error={error} />;

  const { season, standings, history, playing, next } = value;
  const figures = [...new Set([...standings.rankBy.filter(isFigure), ...ALWAYS_SHOWN])];
  const player = (standing: Models['Standing']): JSX.Element => (
    <div class={standing.playerId === me ? 'standing own' : 'standing'}>
      <Rank standing={standing} />
      <div>
        <DialogButton class="name" words={nameOf(standing)}>
          {() => (
            <Statistics client={client} season={id} player={standing.playerId} figures={figures} />
          )}
        </DialogButton>
        {standing.playerId === me && <b class="you">You</b>}
        {standing.rank === null && (
          <small class="why">{whyUnranked(standing, season.ranking)}</small>
        )}
        {standing.nightsCounted < standing.nights && (
          <small class="why">
            Best {standing.nightsCounted} of {standing.nights} nights
          </small>
        )}
      </div>
    </div>
  );

  return (
    <main class="column">
      <h1>
        {season.name} <small>{gameOf(season.game).name} leaderboard</small>
      </h1>
      <ErrorNotice error={error} />
      <div class="coming-up">
        {playing && (
          <a
            class="button primary"
            href={withKey(`/board/${playing.id}`, secret && keyInAddress())}
          >
            Playing now: watch the board
          </a>
        )}
        {next && (
          <p>
            Next night: <b>{whenIs(next.startsAt)}</b>
            {next.location !== null && `, ${next.location}`}
          </p>
        )}
      </div>
      <section class="card">
        {standings.items.length === 0 ? (
          <p>Nobody has a result yet. The first will be here as soon as it is in.</p>
        ) : (
          <Figures
            label="Standings"
            of="Player"
            figures={figures}
            rows={standings.items}
            keyOf={({ playerId }) => playerId}
            head={player}
          />
        )}
        {standings.nextCursor !== null && <button onClick={showMore}>Show more</button>}
        <RankingRules rankBy={standings.rankBy} ranking={season.ranking} />
      </section>
      {history.nights.length > 1 && (
        <section class="card">
          <h2>The leaders, night by night</h2>
          <RankChart history={history} own={me} />
        </section>
      )}
    </main>
  );
}

function Rank({ standing: { rank, rankChange } }: { standing: Models['Standing'] }): JSX.Element {
  const change = rankChange ?? 0;
  return (
    <span class="place">
      <b class={`rank rank-${rank ?? 'none'}`}>{rank ?? '–'}</b>
      {change !== 0 && (
        <small role="img" aria-label={`${change > 0 ? 'up' : 'down'} ${Math.abs(change)}`}>
          {change > 0 ? '▲' : '▼'}
          {Math.abs(change)}
        </small>
      )}
    </span>
  );
}
