import type { JSX } from 'preact';
import type { Client, Models } from '../../client/index.js';
import { figureIn } from '../../games/figures.js';
import type { SeasonProps } from '../desk/context.js';
import { gameOf } from '../games/list.js';
import { useRead } from '../ui/cache.js';
import { DialogButton } from '../ui/dialog.js';
import { FieldError } from '../ui/errors.js';
import { type Figure, headingOf, show } from '../ui/figures.js';
import type { Entries } from '../ui/form.js';
import { Loading } from '../ui/loading-screen.js';
import { MoneyField, money, moneyIn } from '../ui/money.js';
import { allFigures } from '../ui/results.js';
import { nameOf, say } from '../ui/words.js';
import { WriteForm } from '../ui/write-form.js';
import { askIfOverdrawn } from './overdraft.js';

/** The most who are shown as level for one award. */
const MOST_LEVEL = 12;

const TITLES: Partial<Record<Figure, string>> = {
  winRate: 'Best win rate',
  nights: 'Best attendance',
};

interface Award {
  readonly title: string;
  readonly winner: Models['Standing'];
  readonly score?: string;
}

/** The leaders by one figure or, without one, by the season's own ranking. */
async function awardsFor(
  client: Client,
  { id: season, rules }: Models['Season'],
  figure?: Figure,
): Promise<Award[]> {
  const rankBy = figure === undefined ? undefined : [figure];
  const { items } = await client.readStandings({ season, rankBy, limit: MOST_LEVEL });
  const leaders = items.filter(({ rank }) => rank === 1);
  if (!figure) return leaders.map((winner) => ({ title: 'Champion', winner }));
  const heading = headingOf(figure, rules);
  const isName = figure.startsWith('bunk') || figure.startsWith('marks.');
  const title = TITLES[figure] ?? `Most ${isName ? heading : heading.toLowerCase()}`;
  return leaders
    .filter((winner) => figureIn(winner, figure))
    .map((winner) => ({ title, winner, score: show(winner, figure) }));
}

export function YearEndAwards({
  client,
  club,
  season,
  entries,
  kitty,
  onChanged,
}: SeasonProps & { entries: readonly Models['KittyEntry'][]; kitty: number }): JSX.Element {
  const figures = [
    undefined,
    ...allFigures(gameOf(season.game).results, season.rules),
    'winRate',
    'nights',
  ] as const;
  const { value: awards, error } = useRead({
    name: 'awards',
    of: { season: season.id },
    load: async () =>
      (await Promise.all(figures.map((figure) => awardsFor(client, season, figure)))).flat(),
  });
  if (!awards) return <Loading error={error} />;

  const row = ({ title, winner, score }: Award): JSX.Element => {
    const { playerId } = winner;
    const note = `Year-end award: ${title}`;
    const given = entries.find((entry) => entry.playerId === playerId && entry.note === note);
    const give = (form: Entries, id: string): Promise<unknown> => {
      const amount = moneyIn(form, 'amount', club.currency);
      if (!amount) throw new FieldError('amount', 'Enter more than 0.');
      return client.addKittyEntry({ season: season.id }, { id, amount: -amount, note, playerId });
    };
    return (
      <li key={title + playerId}>
        <span>
          <b>{nameOf(winner)}</b>
          <small>
            {title}
            {score && `: ${score}`}
          </small>
        </span>
        {given ? (
          <span>✓ Given {money(-given.amount, club.currency)}</span>
        ) : (
          <DialogButton words="Give an award" label={`Give an award: ${title}, ${nameOf(winner)}`}>
            {(close) => (
              <WriteForm
                submit="Give it from the kitty"
                ask={(form) => askIfOverdrawn(form, { kitty, currency: club.currency })}
                write={give}
                then={() => onChanged().then(close)}
              >
                <MoneyField label="Her award" name="amount" currency={club.currency} required />
              </WriteForm>
            )}
          </DialogButton>
        )}
      </li>
    );
  };
  return (
    <section class="card">
      <h2>Year-end awards</h2>
      <p>
        {awards.length === 0
          ? say('The leaders show here after the first night.')
          : 'These lead the season as it stands. An award comes out of the kitty, and counts as won.'}
      </p>
      <ul class="entries two-up awards">{awards.map(row)}</ul>
    </section>
  );
}
