import type { JSX } from 'preact';
import { type Models, serverClock } from '../../client/index.js';
import { gameOf } from '../games/list.js';
import { Statistics } from '../leaderboard/statistics.js';
import { read, useRead } from '../ui/cache.js';
import { DialogButton } from '../ui/dialog.js';
import { Loading } from '../ui/loading-screen.js';
import { counted } from '../ui/words.js';
import type { MemberProps } from './use-member.js';

/** For each game that the club plays, how she stands in the latest season that has begun. */
export function Scores(at: MemberProps): JSX.Element {
  const today = new Date(serverClock(at.client.connection).now()).toISOString().slice(0, 10);
  const begun = at.seasons.filter(({ startsOn }) => startsOn <= today);
  const latest = new Map(
    (begun.length > 0 ? begun : at.seasons.slice(0, 1)).map((each) => [each.game, each]),
  );
  return (
    <>
      {[...latest.values()].map((season) => (
        <SeasonCard key={season.id} {...at} season={season} />
      ))}
    </>
  );
}

function SeasonCard({
  client,
  me,
  season,
}: MemberProps & { season: Models['Season'] }): JSX.Element {
  const { value, error } = useRead(
    read(client, 'readStandings', { season: season.id, playerId: me.id }),
  );
  const standing = value?.items[0];
  return (
    <section class="card">
      <h2>
        Your season: <bdi>{season.name}</bdi>
      </h2>
      {!value && <Loading error={error} />}
      {value && !standing && <p>You have no results in it yet.</p>}
      {standing && (
        <>
          <p class="own-rank">{standing.rank === null ? 'Not ranked' : `Rank ${standing.rank}`}</p>
          <p>
            {counted(standing.wins, 'win')} and {counted(standing.losses, 'loss', 'losses')} in{' '}
            {counted(standing.nights, 'night')}.
          </p>
        </>
      )}
      <div class="buttons">
        {standing && (
          <DialogButton words="Your statistics" title={`Your statistics: ${season.name}`}>
            {() => (
              <Statistics
                client={client}
                season={season.id}
                player={me.id}
                figures={gameOf(season.game).results.figures}
              />
            )}
          </DialogButton>
        )}
        <a class="button" href={`/standings/${season.id}`}>
          Leaderboard
        </a>
      </div>
    </section>
  );
}
