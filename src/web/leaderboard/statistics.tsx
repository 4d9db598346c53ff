import type { JSX } from 'preact';
import type { Client, Models } from '../../client/index.js';
import { read, useRead } from '../ui/cache.js';
import { ErrorNotice } from '../ui/errors.js';
import { type Figure, Figures, headingOf, isFigure, markFigures, show } from '../ui/figures.js';
import { counted, dayOf, nameOf, say } from '../ui/words.js';

interface Props {
  readonly client: Client;
  readonly season: string;
  readonly player: string;
  /** Those of the leaderboard. */
  readonly figures: readonly Figure[];
  readonly rules?: object;
}

const MOST_COMPANIONS = 5;

export function Statistics({ client, season, player, figures, rules = {} }: Props): JSX.Element {
  const { value, error } = useRead(read(client, 'readSeasonStatistics', { season, player }));
  if (!value) return <ErrorNotice error={error} />;

  const { totals, streaks, bestNight, luck, nights } = value;
  return (
    <>
      <dl class="facts">
        {[...Object.keys(totals).filter(isFigure), ...markFigures(rules)].map((figure) => (
          <div key={figure}>
            <dt>{headingOf(figure, rules)}</dt>
            <dd>{show(totals, figure)}</dd>
          </div>
        ))}
      </dl>
      <ul class="stack">
        {streaks.wins.longest > 1 && <li>Longest run: {streaks.wins.longest} wins in a row.</li>}
        {bestNight && (
          <li>
            Best {say('night')}: {dayOf(bestNight.startsAt)}, with {counted(bestNight.wins, 'win')}.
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
        label={say('Nights')}
        of={say('Night')}
        figures={figures
          .filter((figure) => nights.some((night) => (figure.split('.')[0] ?? '') in night))
          .slice(0, 4)}
        rules={rules}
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
