import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { headingOf } from '../ui/figures.js';
import { counted, say } from '../ui/words.js';

type Ranking = Models['Ranking'];

export function whyUnranked({ nights }: Models['Standing'], { minNights = 0 }: Ranking): string {
  return nights < minNights
    ? `Needs ${counted(minNights - nights, 'more night')} to be ranked`
    : 'Substitutes are not ranked';
}

/** How the table is made, in a member's words. */
export function RankingRules({
  rankBy,
  ranking,
  rules,
}: {
  rankBy: readonly string[];
  ranking: Ranking;
  rules?: object;
}): JSX.Element {
  const [first, ...rest] = rankBy.map((field) => headingOf(field, rules));
  const { bestNights, minNights = 0 } = ranking;
  const sentences = [
    `Ranked by ${first ?? ''}.`,
    rest.length > 0 && `A tie is broken by ${rest.join(', then ')}.`,
    `Players who are ${rest.length > 0 ? 'still ' : ''}level share a rank.`,
    bestNights === 1 && say("Only each player's best night counts."),
    (bestNights ?? 0) > 1 && say`Only each player's best ${bestNights ?? 0} nights count.`,
    minNights > 1 && say`It takes ${minNights} nights to be ranked.`,
  ];
  return <p class="why">{sentences.filter(Boolean).join(' ')}</p>;
}
