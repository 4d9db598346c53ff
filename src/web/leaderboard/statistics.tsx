import type { JSX } from 'preact';
import type { Client, Models } from '../../client/index.js';
import { read, useRead } from '../ui/cache.js';
import { ErrorNotice } from '../ui/errors.js';
import { type Figure, Figures, headingOf, isFigure, show } from '../ui/figures.js';
import { counted, dayOf, nameOf } from '../ui/words.js';

interface Props {
  readonly client: Client;
  readonly season: string;
  readonly player: string;
  /** Those of the leaderboard. */
  readonly figures: readonly Figure[];
}

const MOST_COMPANIONS = 5;

export function Statistics({ client, season, player, figures }: Props): JSX.Element {
  const { value, error } = useRead(read(client, 'readSeasonStatistics', { season, player }));
  if (!value) return <ErrorNotice error={error} />;

  const { totals, streaks, bestNight, luck, nights } = value;
  return (
    <>
      <dl class="facts">
        {Object.keys(totals)
          .filter(isFigure)
          .map((figure) => (
            <div key={figure}>
              <dt>{headingOf(figure)}</dt>
              <dd>{show(totals, figure)}</dd>
            </div>
          ))}
      </dl>
      <ul class="stack">
        {streaks.wins.longest > 1 && <li>Longest run: {streaks.wins.longest} wins in a row.</li>}
        {bestNight && (
          <li>
            Best night: {dayOf(bestNight.startsAt)}, with {counted(bestNight.wins, 'win')}.
          </li>
        )}
        {luck && (
          <li>
            Luck: {counted(luck.bunkos, 'Bunko')} in {counted(luck.rolls, 'roll')}, where chance
            gives {luck.expectedBunkos.toFixed(1)}.
          </li>
        )}
      </ul>
      <Figures
        label="Nights"
        of="Night"
        figures={figures.filter((figure) => nights.some((night) => figure in night)).slice(0, 4)}
        rows={nights.toReversed()}
        keyOf={({ nightId }) => nightId}
        head={({ startsAt }) => dayOf(startsAt)}
      />
      <Companions of="Partner" people={value.partners} />
      <Companions of="Opponent" people={value.opponents} />
    </>
  );
}

function Companions({
  of,
  people,
}: {
  of: string;
  people: Models['Companion'][];
}): JSX.Element | null {
  if (people.length === 0) return null;
  return (
    <Figures
      label={`Most frequent ${of.toLowerCase()}s`}
      of={of}
      figures={['wins', 'losses', 'winRate']}
      rows={people.slice(0, MOST_COMPANIONS)}
      keyOf={({ playerId }) => playerId}
      head={nameOf}
    />
  );
}
