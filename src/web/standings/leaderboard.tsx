import type { JSX } from 'preact';
import type { Client, Models } from '../../client/index.js';
import { keyInAddress, linkTo } from '../common/address.js';
import { Opener } from '../common/dialog.js';
import { Doorstep } from '../common/doorstep.js';
import { type Figure, Figures, isFigure } from '../common/figures.js';
import { Trouble } from '../common/trouble.js';
import { GAME_WORDS, nameOf, whenIs } from '../common/words.js';
import { RankChart } from './rank-chart.js';
import { Statistics } from './statistics.js';
import { useSeason } from './use-season.js';

const ALWAYS_SHOWN: Figure[] = ['wins', 'losses', 'winRate', 'nights'];

export function Leaderboard({ client, id }: { client: Client; id: string }): JSX.Element {
  const { value, error, showMore } = useSeason(client, id);
  if (!value) return <Doorstep error={error} />;

  const { season, standings, history, playing, next } = value;
  const figures = [...new Set([...standings.rankBy.filter(isFigure), ...ALWAYS_SHOWN])];
  const player = (standing: Models['Standing']): JSX.Element => (
    <div class="standing">
      <Rank standing={standing} />
      <Opener class="name" words={nameOf(standing)}>
        {() => (
          <Statistics client={client} season={id} player={standing.playerId} figures={figures} />
        )}
      </Opener>
    </div>
  );

  return (
    <main class="column">
      <h1>
        {season.name} <small>{GAME_WORDS[season.game]} leaderboard</small>
      </h1>
      <Trouble error={error} />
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
