import type { JSX } from 'preact';
import { type Models, serverClock } from '../../client/index.js';
import { gameOf } from '../games/list.js';
import { seasonWithResults } from '../leaderboard/last-results.js';
import { Statistics } from '../leaderboard/statistics.js';
import { useRead } from '../ui/cache.js';
import { DialogButton } from '../ui/dialog.js';
import { Loading } from '../ui/loading-screen.js';
import { counted } from '../ui/words.js';
import type { MemberProps } from './use-member.js';

/** For each game that the club plays, how she stands in the latest season that has results. */
export function Scores(at: MemberProps): JSX.Element {
  const today = new Date(serverClock(at.client.connection).now()).toISOString().slice(0, 10);
  const begun = at.seasons.filter(({ startsOn }) => startsOn <= today);
  const latest = new Map(
    (begun.length > 0 ? begun : at.seasons.slice(0, 1)).map((each) => [each.game, each]),
  );
  return (
    <>
      {[...latest.values()].map((season) => (
        <SeasonCard key={season.id} {...at} latest={season} />
      ))}
    </>
  );
}

function SeasonCard({
  client,
  me,
  seasons,
  latest,
}: MemberProps & { latest: Models['Season'] }): JSX.Element {
  const { value, error } = useRead({
    name: 'readStandings',
    of: { latest: latest.id, playerId: me.id },
    load: async () => {
      const season = await seasonWithResults(client, latest, seasons);
      const { items } = await client.readStandings({ season: season.id, playerId: me.id });
      return { season, standing: items[0] };
    },
  });
  const { season = latest, standing } = value ?? {};
  return (
    <section class="card">
      <h2>
        Your season: <bdi>{season.name}</bdi>
      </h2>
      {!value && <Loading error={error} />}
      {season.id !== latest.id && (
        <p>
          <bdi>{latest.name}</bdi> has no results yet.
        </p>
      )}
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
                rules={season.rules}
                figures={gameOf(season.game).results.figures}
              />
            )}
          </DialogButton>
        )}
        {standing && (
          <a class="button" href={`/review/${season.id}?player=${me.id}`}>
            Your year in review
          </a>
        )}
        <a class="button" href={`/standings/${latest.id}`}>
          Leaderboard
        </a>
      </div>
    </section>
  );
}
