import type { JSX } from 'preact';
import type { Client, Models } from '../../client/index.js';
import { DialogButton } from '../ui/dialog.js';
import { ErrorNotice } from '../ui/errors.js';
import { type Figure, Figures, isFigure } from '../ui/figures.js';
import { LoadingScreen } from '../ui/loading-screen.js';
import { keyInAddress, linkTo } from '../ui/page.js';
import { nameOf, whenIs } from '../ui/words.js';
import { gameOf } from '../games/list.js';
import { RankChart } from './rank-chart.js';
import { Statistics } from './statistics.js';
import { useSeason } from './use-season.js';

const ALWAYS_SHOWN: Figure[] = ['wins', 'losses', 'winRate', 'nights'];

export function Leaderboard({ client, id }: { client: Client; id: string }): JSX.Element {
  const { value, error, showMore } = useSeason(client, id);
  if (!value) return <LoadingScreen error={error} />;

  const { season, standings, history, playing, next } = value;
  const figures = [...new Set([...standings.rankBy.filter(isFigure), ...ALWAYS_SHOWN])];
  const player = (standing: Models['Standing']): JSX.Element => (
    <div class="standing">
      <Rank standing={standing} />
      <DialogButton class="name" words={nameOf(standing)}>
        {() => (
          <Statistics client={client} season={id} player={standing.playerId} figures={figures} />
        )}
      </DialogButton>
    </div>
  );

  return (
    <main class="column">
      <h1>
        {season.name} <small>{gameOf(season.game).name} leaderboard</small>
      </h1>
      <ErrorNotice error={error} />
      <div class="diary">
        {playing && (
          <a class="button primary" href={linkTo(`/board/${playing.id}`, keyInAddress())}>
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
      </section>
      {history.nights.length > 1 && (
        <section class="card">
          <h2>The leaders, night by night</h2>
          <RankChart history={history} />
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
