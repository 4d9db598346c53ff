import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { gameOf } from '../games/list.js';
import { Trophy } from '../leaderboard/hall-of-fame.js';
import { RecordList, someNames } from '../leaderboard/records.js';
import { headingOf, isFigure, show } from '../ui/figures.js';
import { counted, dayOf, nameOf } from '../ui/words.js';
import { NightBars, RankLine } from './charts.js';
import { BigNumbers, type Highlight, Highlights, countOf, luckInWords } from './tiles.js';

interface Props {
  readonly review: Models['Review'];
  readonly own: Models['OwnYear'];
  readonly isOver: boolean;
}

/** As many as the sheet has room for. */
const MOST_RECORDS = 9;

export function OwnYear({ review, own, isOver }: Props): JSX.Element {
  const { totals, standing } = own;
  const { figures } = gameOf(review.game).results;
  const charted = figures.find((figure) => countOf(totals, figure));
  const rank = standing?.rank;
  const records = review.records.flatMap((record) => {
    const holders = record.holders.filter(({ playerId }) => playerId === own.playerId);
    return holders.length > 0 ? record : [];
  });
  const first = `${review.winners.length > 1 ? 'Joint' : 'The'} ${isOver ? 'champion' : 'leader'}`;
  return (
    <>
      <section class="card podium">
        {rank === 1 ? <Trophy /> : rank && <b class="medal">{rank}</b>}
        <div class="winners">
          <h2>{isOver ? 'At the end of the season' : 'As it stands'}</h2>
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
        numbers={figures.map((figure) => [headingOf(figure), countOf(totals, figure)] as const)}
      />
      {review.nights.length > 1 && (
        <div class="side-by-side">
          {own.ranks.some((each) => each !== null) && (
            <RankLine
              title="Rank, night by night"
              points={review.nights.map(({ startsAt }, index) => ({
                startsAt,
                value: own.ranks[index] ?? null,
              }))}
            />
          )}
          {charted && (
            <NightBars
              title={`${headingOf(charted)}, night by night`}
              points={review.nights.map(({ nightId, startsAt }) => ({
                startsAt,
                value: countOf(
                  own.nights.find((night) => night.nightId === nightId),
                  charted,
                ),
              }))}
            />
          )}
        </div>
      )}
      <Highlights items={highlightsOf(review, own)} />
      {records.length > 0 && (
        <section class="card">
          <h2>Season records held</h2>
          <RecordList records={records.slice(0, MOST_RECORDS)} />
        </section>
      )}
      {rank !== 1 && review.winners.length > 0 && (
        <p class="closing">
          {isOver ? 'The season went to' : 'In the lead:'} {someNames(review.winners)}.
        </p>
      )}
    </>
  );
}

function highlightsOf(
  review: Models['Review'],
  { bestNight, streaks, partners, opponents, luck, nights }: Models['OwnYear'],
): (Highlight | false | null | undefined)[] {
  const lead = ({ wins, losses }: Models['Companion']): number => wins - losses;
  const [partner] = partners.toSorted((one, other) => lead(other) - lead(one));
  const [rival] = opponents.toSorted((one, other) => lead(one) - lead(other));
  const figure = review.rankBy.filter(isFigure).find((each) => countOf(bestNight, each));
  const together = ({ wins, losses }: Models['Companion']): string =>
    `Won ${wins} and lost ${losses}`;
  const firsts = nights.filter(({ rank }) => rank === 1).length;
  return [
    bestNight && {
      title: 'Best night',
      who: dayOf(bestNight.startsAt),
      detail: `${figure ? `${headingOf(figure)}: ${show(bestNight, figure)}. ` : ''}Rank ${bestNight.rank} that night.`,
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
  if (Math.abs(bunkos - expectedBunkos) < 1) return 'About average';
  return bunkos > expectedBunkos ? 'The dice were kind' : 'The dice were unkind';
}
