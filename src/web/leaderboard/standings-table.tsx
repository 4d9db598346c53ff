import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { DialogButton } from '../ui/dialog.js';
import { type Figure, Figures, keptAmong } from '../ui/figures.js';
import { nameOf, say } from '../ui/words.js';
import { RankingRules, whyUnranked } from './ranking-rules.js';
import type { Reader } from './reader.js';
import { Statistics } from './statistics.js';

const ALWAYS_SHOWN: Figure[] = ['wins', 'losses', 'winRate', 'nights'];

interface Props {
  readonly reader: Reader;
  readonly standings: Models['Standings'];
  /** Null for the table of all time. */
  readonly season: Models['Season'] | null;
  readonly showMore: () => void;
}

export function StandingsTable({ reader, standings, season, showMore }: Props): JSX.Element {
  const figures = keptAmong(standings.items, [...standings.rankBy, ...ALWAYS_SHOWN]);
  const ranking = season?.ranking ?? {};
  const own = reader.me?.playerId;
  const player = (standing: Models['Standing']): JSX.Element => (
    <div class={standing.playerId === own ? 'standing own' : 'standing'}>
      <Rank standing={standing} />
      <div>
        {season ? (
          <DialogButton class="name" words={nameOf(standing)}>
            {() => (
              <>
                <a href={reader.hrefOf(`/review/${season.id}?player=${standing.playerId}`)}>
                  This player's year in review
                </a>
                <Statistics
                  client={reader.client}
                  season={season.id}
                  player={standing.playerId}
                  figures={figures}
                  rules={season.rules}
                />
              </>
            )}
          </DialogButton>
        ) : (
          <bdi>{nameOf(standing)}</bdi>
        )}
        {standing.playerId === own && <b class="you">You</b>}
        {standing.rank === null && <small class="why">{whyUnranked(standing, ranking)}</small>}
        {standing.nightsCounted < standing.nights && (
          <small class="why">
            Best {standing.nightsCounted} of {standing.nights} {say('nights')}
          </small>
        )}
      </div>
    </div>
  );

  return (
    <section class="card">
      {standings.items.length === 0 ? (
        <p>Nobody has a result yet. The first will be here as soon as it is in.</p>
      ) : (
        <Figures
          label="Standings"
          of="Player"
          figures={figures}
          rules={season?.rules}
          rows={standings.items}
          keyOf={({ playerId }) => playerId}
          head={player}
        />
      )}
      {standings.nextCursor !== null && <button onClick={showMore}>Show more</button>}
      <RankingRules rankBy={standings.rankBy} ranking={ranking} rules={season?.rules} />
    </section>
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
