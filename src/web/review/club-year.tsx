import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { figureIn } from '../../games/figures.js';
import { gameOf } from '../games/list.js';
import { Trophy } from '../leaderboard/hall-of-fame.js';
import { RankChart } from '../leaderboard/rank-chart.js';
import { someNames } from '../leaderboard/records.js';
import { type Figure, headingOf, keptAmong, show } from '../ui/figures.js';
import { allFigures } from '../ui/results.js';
import { counted, dayOf, nameOf, say } from '../ui/words.js';
import { NightBars } from './charts.js';
import {
  BigNumbers,
  type Highlight,
  Highlights,
  type Maybe,
  SeasonRecords,
  type YearProps,
  luckInWords,
} from './tiles.js';

type Review = Models['Review'];

/** Added up over a club these say nothing: each win is another's loss, and partners share their points. */
const NOT_ADDED: readonly Figure[] = ['wins', 'losses', 'points', 'ownPoints'];

export function ClubYear({ season, review, isOver }: YearProps): JSX.Element {
  const { totals, nights, leaders, records } = review;
  const feats = allFigures(gameOf(review.game).results, season.rules).filter(
    (figure) => !NOT_ADDED.includes(figure) && figureIn(totals, figure),
  );
  const [feat] = feats;
  return (
    <>
      <Podium season={season} review={review} isOver={isOver} />
      <BigNumbers
        numbers={[
          [headingOf('nights'), totals.nights],
          ['Players', totals.players],
          ...feats.map(
            (figure) => [headingOf(figure, season.rules), figureIn(totals, figure)] as const,
          ),
          ['Rolls recorded', totals.rolls],
        ]}
      />
      {nights.length > 1 && (
        <div class="side-by-side">
          {leaders.length > 0 && (
            <section class="card">
              <h2>{say('The race, night by night')}</h2>
              <RankChart history={{ nights, items: leaders, nextCursor: null }} />
            </section>
          )}
          <NightBars
            title={say`${feat ? headingOf(feat, season.rules) : 'Players'}, night by night`}
            points={nights.map((night) => ({
              startsAt: night.startsAt,
              value: feat ? figureIn(night, feat) : night.players,
            }))}
          />
        </div>
      )}
      <Highlights items={honoursOf(review, season.rules)} />
      <SeasonRecords title="The season's records" records={records} />
    </>
  );
}

function Podium({ season, review, isOver }: YearProps): JSX.Element | null {
  const { leaders, winners } = review;
  const [figure = 'wins'] = keptAmong(leaders, review.rankBy);
  const [first] = leaders;
  if (!first) return null;
  const champions = winners.length > 1 ? 'Joint champions' : 'Champion';
  return (
    <section class="card podium">
      <Trophy />
      <div class="winners">
        <h2>{isOver ? champions : 'Top of the table'}</h2>
        <b>{someNames(winners, 4)}</b>
        <p>
          {headingOf(figure, season.rules)}: {show(first, figure)}
        </p>
      </div>
      <ol>
        {leaders.slice(winners.length).map((each) => (
          <li key={each.playerId}>
            <b class={`rank rank-${each.rank ?? 'none'}`}>{each.rank}</b>
            <bdi>{nameOf(each)}</bdi>
            <b>{show(each, figure)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

function honoursOf(review: Review, rules: object): Maybe<Highlight>[] {
  const { luckiest, unluckiest, bestPartnerships, biggestClimbs, closestNight, neverMissed } =
    review;
  const [lucky, unlucky] = [luckiest[0], unluckiest[0]];
  const [pair, climb] = [bestPartnerships[0], biggestClimbs[0]];
  const otherPairs = bestPartnerships.length - 1;
  return [
    climb && {
      title: 'Biggest climb',
      who: someNames(biggestClimbs),
      detail:
        biggestClimbs.length > 1
          ? `Each rose ${counted(climb.from - climb.to, 'place')}.`
          : `From rank ${climb.from} to rank ${climb.to}.`,
    },
    pair && {
      title: 'Best partnership',
      who: someNames(pair.players),
      detail: `Won ${pair.wins} and lost ${pair.losses} together${otherPairs > 0 ? `, level with ${counted(otherPairs, 'other pair')}` : ''}.`,
    },
    closestNight && {
      title: 'Closest night',
      who: dayOf(closestNight.startsAt),
      detail: `${headingOf(closestNight.figure, rules)} ran from ${closestNight.fewest} to ${closestNight.most}.`,
    },
    lucky && { title: 'Luckiest', who: someNames(luckiest), detail: luckInWords(lucky) },
    // Someone who was not yet due a single one has had no bad luck to speak of.
    unlucky &&
      unlucky.expectedBunkos >= 1 && {
        title: 'Unluckiest',
        who: someNames(unluckiest),
        detail: luckInWords(unlucky),
      },
    review.nights.length > 1 &&
      neverMissed.length > 0 && {
        title: 'Never missed',
        who: neverMissed.length === review.totals.players ? 'Everyone!' : someNames(neverMissed, 5),
        detail: say`Played all ${review.nights.length} nights.`,
      },
  ];
}
