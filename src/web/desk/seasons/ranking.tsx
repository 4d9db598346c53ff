import type { JSX } from 'preact';
import { gameOf } from '../../games/list.js';
import { read, useRead } from '../../ui/cache.js';
import { headingOf, markFigures } from '../../ui/figures.js';
import { Choice, type Entries, TextField, Tick } from '../../ui/form.js';
import { Loading } from '../../ui/loading-screen.js';
import { say } from '../../ui/words.js';
import { WriteForm } from '../../ui/write-form.js';
import type { SeasonProps } from '../context.js';

const ORDER_LABELS = ['Rank by', 'If level, by', 'If still level, by'];

export function Ranking({ client, season, onChanged }: SeasonProps): JSX.Element {
  const at = { season: season.id };
  // The standings say which order is in force where the season names none.
  const { value: standings, error } = useRead(read(client, 'readStandings', { ...at, limit: 1 }));
  if (!standings) return <Loading error={error} />;

  const { ranking } = season;
  const order: readonly string[] = ranking.rankBy ?? standings.rankBy;
  const figures = [...gameOf(season.game).rankable, ...markFigures(season.rules)].map(
    (figure) =>
      [
        figure,
        figure === 'nightsCounted' ? say('Nights that count') : headingOf(figure, season.rules),
      ] as const,
  );
  const labels = Array.from(
    { length: Math.max(ORDER_LABELS.length, order.length) },
    (_, index) => ORDER_LABELS[index] ?? 'And then by',
  );
  const save = ({ all, number, ticked }: Entries): Promise<unknown> =>
    client.changeSeason(at, {
      ranking: {
        rankBy: [...new Set(all('ranking.rankBy').filter(Boolean))],
        minNights: number('ranking.minNights'),
        bestNights: number('ranking.bestNights'),
        substitutes: ticked('ranking.substitutes') ? 'ranked' : 'unranked',
      },
    });

  return (
    <section class="card">
      <h2>Who is ahead</h2>
      <p>You can change this at any time. The leaderboard follows at once.</p>
      <WriteForm submit="Save the ranking" edits write={save} then={onChanged}>
        <div class="fields">
          {labels.map((label, index) => (
            <Choice
              key={index}
              name="ranking.rankBy"
              label={label}
              optional={index > 0}
              value={order[index] ?? ''}
              options={index > 0 ? [['', 'Nothing more'], ...figures] : figures}
            />
          ))}
        </div>
        <div class="fields">
          <TextField
            label={say('Nights needed for a rank')}
            hint="Leave it empty to rank everyone."
            name="ranking.minNights"
            type="number"
            value={ranking.minNights}
          />
          <TextField
            label={say('Count only her best nights')}
            hint="How many? Leave it empty to count them all."
            name="ranking.bestNights"
            type="number"
            value={ranking.bestNights}
          />
        </div>
        <Tick name="ranking.substitutes" checked={ranking.substitutes !== 'unranked'}>
          Substitutes get a rank too
        </Tick>
      </WriteForm>
    </section>
  );
}
