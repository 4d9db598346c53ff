import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { gameOf } from '../games/list.js';
import { Trophy } from '../leaderboard/hall-of-fame.js';
import { RankChart } from '../leaderboard/rank-chart.js';
import { RecordList, someNames } from '../leaderboard/records.js';
import { type Figure, headingOf, isFigure, show } from '../ui/figures.js';
import { counted, dayOf, nameOf } from '../ui/words.js';
import { NightBars } from './charts.js';
import { BigNumbers, type Highlight, Highlights, countOf, luckInWords } from './tiles.js';

type Review = Models['Review'];

/** Added up over a club these say nothing: each win is another's loss, and partners share their points. */
const NOT_ADDED: readonly Figure[] = ['wins', 'losses', 'points'];
/** As many as the sheet has room for. */
const MOST_RECORDS = 9;

export function ClubYear({ review, isOver }: { review: Review; isOver: boolean }): JSX.Element {
  const { totals, nights, leaders, records } = review;
  const feats = gameOf(review.game).results.figures.filter(
    (figure) => !NOT_ADDED.includes(figure) && countOf(totals, figure),
  );
  const [feat] = feats;
  return (
    <>
      <Podium review={review} isOver={isOver} />
      <BigNumbers
        numbers={[
          [headingOf('nights'), totals.nights],
          ['Players', totals.players],
          ...feats.map((figure) => [headingOf(figure), countOf(totals, figure)] as const),
          ['Rolls recorded', totals.rolls],
        ]}
      />
      {nights.length > 1 && (
        <div class="side-by-side">
          {leaders.length > 0 && (
            <section class="card">
              <h2>The race, night by night</h2>
              <RankChart history={{ nights, items: leaders, nextCursor: null }} />
            </section>
          )}
          <NightBars
            title={`${feat ? headingOf(feat) : 'Players'}, night by night`}
            points={nights.map((night) => ({
              startsAt: night.startsAt,
              value: feat ? countOf(night, feat) : night.players,
            }))}
          />
        </div>
      )}
      <Highlights items={honoursOf(review)} />
      {records.length > 0 && (
        <section class="card">
          <h2>The season's records</h2>
          <RecordList records={records.slice(0, MOST_RECORDS)} />
        </section>
      )}
    </>
  );
}

function Podium({ review, isOver }: { review: Review; isOver: boolean }): JSX.Element | null {
  const { leaders, winners } = review;
  const figure = review.rankBy.find(isFigure) ?? 'wins';
  const [first] = leaders;
  if (!first) return null;
  const title = isOver ? 'Champion' : 'Leader';
  return (
    <section class="card podium">
      <Trophy />
      <div class="winners">
        <h2>{winners.length > 1 ? `Joint ${title.toLowerCase()}s` : title}</h2>
        <b>{someNames(winners, 4)}</b>
        <p>
          {headingOf(figure)}: {show(first, figure)}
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

function honoursOf(review: Review): (Highlight | false | null | undefined)[] {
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
      detail: `${isFigure(closestNight.figure) ? headingOf(closestNight.figure) : closestNight.figure}: the most was ${closestNight.most}, and the fewest ${closestNight.fewest}.`,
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
        detail: `Played all ${review.nights.length} nights.`,
      },
  ];
}
