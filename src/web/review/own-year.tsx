import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { figureIn } from '../../games/figures.js';
import { gameOf } from '../games/list.js';
import { Trophy } from '../leaderboard/hall-of-fame.js';
import { someNames } from '../leaderboard/records.js';
import { headingOf, show } from '../ui/figures.js';
import { allFigures } from '../ui/results.js';
import { counted, dayOf, nameOf, say } from '../ui/words.js';
import { NightBars, RankLine } from './charts.js';
import {
  BigNumbers,
  type Highlight,
  Highlights,
  type Maybe,
  SeasonRecords,
  type YearProps,
  luckInWords,
} from './tiles.js';

interface Props extends YearProps {
  readonly own: Models['OwnYear'];
}

export function OwnYear({ season, review, own, isOver }: Props): JSX.Element {
  const { totals, standing } = own;
  const figures = allFigures(gameOf(review.game).results, season.rules);
  const charted = figures.find((figure) => figureIn(totals, figure));
  const rank = standing?.rank;
  const records = review.records.flatMap((record) => {
    const holders = record.holders.filter(({ playerId }) => playerId === own.playerId);
    // Her name comes first, so that it is not among the "3 more".
    return holders.length > 0
      ? { ...record, holders: [...new Set([...holders, ...record.holders])] }
      : [];
  });
  const first = isOver
    ? `${review.winners.length > 1 ? 'Joint' : 'The'} champion`
    : 'Top of the table';
  const countOn = (nightId: string, figure: string): number | null => {
    const night = own.nights.find((each) => each.nightId === nightId);
    return night ? figureIn(night, figure) : null;
  };
  return (
    <>
      <section class="card podium">
        {rank === 1 ? <Trophy /> : rank && <b class="medal">{rank}</b>}
        <div class="winners">
          <h2>{isOver ? 'Final standing' : 'As it stands'}</h2>
          <b>
            {rank === 1
              ? first
              : rank
                ? `Rank ${rank} among ${review.totals.players} players`
                : 'Not ranked'}
          </b>
          <p>
            Played {totals.nights} of {counted(review.nights.length, 'night')}
            {totals.wins > 0 && `, with a win rate of ${show(totals, 'winRate')}`}.
          </p>
        </div>
      </section>
      <BigNumbers
        numbers={figures.map(
          (figure) => [headingOf(figure, season.rules), figureIn(totals, figure)] as const,
        )}
      />
      {review.nights.length > 1 && (
        <div class="side-by-side">
          {own.ranks.some((each) => each !== null) && (
            <RankLine
              title={say('Rank, night by night')}
              points={review.nights.map(({ startsAt }, index) => ({
                startsAt,
                value: own.ranks[index] ?? null,
              }))}
            />
          )}
          {charted && (
            <NightBars
              title={say`${headingOf(charted, season.rules)}, night by night`}
              points={review.nights.map(({ nightId, startsAt }) => ({
                startsAt,
                value: countOn(nightId, charted),
              }))}
            />
          )}
        </div>
      )}
      <Highlights items={highlightsOf(season, review, own)} />
      <SeasonRecords title="Season records held" records={records} />
      <p class="closing">
        {rank !== 1 &&
          review.winners.length > 0 &&
          `${isOver ? 'The season went to' : 'At the top of the table:'} ${someNames(review.winners)}. `}
        {review.totals.cards > 0 &&
          own.opponents.length > 0 &&
          say('Runs and partners leave out the nights on cards.')}
      </p>
    </>
  );
}

function highlightsOf(
  season: Models['Season'],
  review: Models['Review'],
  { bestNight, streaks, partners, opponents, luck, nights }: Models['OwnYear'],
): Maybe<Highlight>[] {
  const lead = ({ wins, losses }: Models['Companion']): number => wins - losses;
  const [partner] = partners.toSorted((one, other) => lead(other) - lead(one));
  const [rival] = opponents.toSorted((one, other) => lead(one) - lead(other));
  const figure = review.rankBy.find((each) => bestNight && figureIn(bestNight, each));
  const together = ({ wins, losses }: Models['Companion']): string =>
    `Won ${wins} and lost ${losses}`;
  const firsts = nights.filter(({ rank }) => rank === 1).length;
  return [
    bestNight && {
      title: 'Best night',
      who: dayOf(bestNight.startsAt),
      detail: say`${figure ? `${headingOf(figure, season.rules)}: ${show(bestNight, figure)}. ` : ''}Rank ${bestNight.rank} that night.`,
    },
    firsts > 0 && {
      title: 'Top of the night',
      who: counted(firsts, 'time'),
      detail: 'Nobody in the room did better.',
    },
    streaks.wins.longest > 1 && {
      title: 'Longest run',
      who: `${streaks.wins.longest} wins`,
      detail: 'One after another.',
    },
    partner &&
      lead(partner) > 0 && {
        title: 'Best partner',
        who: nameOf(partner),
        detail: `${together(partner)} together.`,
      },
    rival &&
      lead(rival) < 0 && {
        title: 'Toughest opponent',
        who: nameOf(rival),
        detail: `${together(rival)} when they met.`,
      },
    luck && { title: 'Luck', who: verdictOn(luck), detail: luckInWords(luck) },
  ];
}

function verdictOn({ bunkos, expectedBunkos }: Models['Luck']): string {
  if (bunkos === 0 && expectedBunkos < 1) return 'Too early to tell';
  if (Math.abs(bunkos - expectedBunkos) < 1) return 'About average';
  return bunkos > expectedBunkos ? 'The dice were kind' : 'The dice were unkind';
}
