import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { gameOf } from '../games/list.js';
import { ErrorNotice, needsKey } from '../ui/errors.js';
import { LoadingScreen } from '../ui/loading-screen.js';
import { Tabs } from '../ui/router.js';
import { say, speak, whenIs } from '../ui/words.js';
import { HallOfFame } from './hall-of-fame.js';
import { PageChoice } from './page-choice.js';
import { RankChart } from './rank-chart.js';
import type { Reader } from './reader.js';
import { StandingsTable } from './standings-table.js';
import { type SeasonSoFar, type View, useSeason } from './use-season.js';

const TITLES: Record<View, string> = {
  season: 'Season',
  'all-time': 'All time',
  'hall-of-fame': 'Hall of fame',
};
const VIEWS = Object.keys(TITLES) as View[];

export function Leaderboard({ reader, id }: { reader: Reader; id: string }): JSX.Element {
  const asked = new URLSearchParams(location.search).get('view');
  const view = VIEWS.find((each) => each === asked) ?? 'season';
  const { value, error, showMore } = useSeason(reader.client, id, view);
  const shutOut = needsKey(error);
  useEffect(() => {
    if (shutOut) reader.dropKey();
  }, [shutOut]);
  if (!value || shutOut) return <LoadingScreen error={error} />;

  speak(value.words);
  const { season, shown, seasons, standings, history } = value;
  const tabs = VIEWS.map((each) => ({
    title: TITLES[each],
    address: reader.hrefOf(`/standings/${id}${each === 'season' ? '' : `?view=${each}`}`),
    current: each === view,
  }));
  const review = { title: 'Year in review', address: reader.hrefOf(`/review/${shown.id}`) };
  return (
    <main class="column">
      <h1>
        {view === 'season' ? shown.name : TITLES[view]}{' '}
        <small>{say(gameOf(season.game).name)} leaderboard</small>
      </h1>
      <Tabs label="Leaderboard" tabs={[...tabs, { ...review, current: false }]} />
      <ErrorNotice error={error} />
      {view === 'season' && <AboutTheSeason reader={reader} {...value} />}
      {view === 'hall-of-fame' && <HallOfFame reader={reader} season={season} seasons={seasons} />}
      {standings && (
        <StandingsTable
          reader={reader}
          standings={standings}
          season={view === 'season' ? shown : null}
          showMore={showMore}
        />
      )}
      {history && history.nights.length > 1 && (
        <section class="card">
          <h2>{say('The leaders, night by night')}</h2>
          <RankChart history={history} own={reader.me?.playerId} />
        </section>
      )}
    </main>
  );
}

function AboutTheSeason(props: SeasonSoFar & { reader: Reader }): JSX.Element {
  const { reader, season, shown, seasons, playing, next } = props;
  const ofSeveralGames = seasons.some(({ game }) => game !== season.game);
  const pages = seasons.toReversed().map(({ id, name, game }) => ({
    title: ofSeveralGames ? `${name} (${say(gameOf(game).name)})` : name,
    address: reader.hrefOf(`/standings/${id}`),
    current: id === season.id,
  }));
  return (
    <>
      <div class="coming-up">
        {pages.length > 1 && <PageChoice label="Season" pages={pages} />}
        {playing && (
          <a class="button primary" href={reader.hrefOf(`/board/${playing.id}`)}>
            Playing now: watch the board
          </a>
        )}
        {next && (
          <p>
            {say('Next night')}: <b>{whenIs(next.startsAt)}</b>
            {next.location !== null && `, ${next.location}`}
          </p>
        )}
      </div>
      {shown.id !== season.id && (
        <p class="notice">
          <bdi>{season.name}</bdi> has no results yet, so this is <bdi>{shown.name}</bdi>.
        </p>
      )}
    </>
  );
}
