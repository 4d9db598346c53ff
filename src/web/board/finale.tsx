import type { JSX } from 'preact';
import type { Client, Models } from '../../client/index.js';
import { Figures } from '../common/figures.js';
import { PrizeList } from '../common/prize-list.js';
import { NIGHT_FIGURES, useResults } from '../common/results.js';
import { Trouble } from '../common/trouble.js';
import { nameOf } from '../common/words.js';
import { Banner } from './banner.js';
import { Screens } from './screens.js';

const MOST_SHEETS = 12;
const MOST_PRIZES = 6;

export function Finale({ client, night }: { client: Client; night: Models['Night'] }): JSX.Element {
  const { value, error } = useResults(client, night);
  const { sheets = [], prizes } = value ?? {};
  return (
    <>
      <Banner title="That's the night!" call="Thank you for playing" />
      <Trouble error={error} />
      <div class="finale">
        <section class="card sheets">
          <Screens items={sheets} most={MOST_SHEETS}>
            {(shown) => (
              <Figures
                label="Score sheets"
                of="Player"
                figures={NIGHT_FIGURES[night.game]}
                rows={shown}
                keyOf={(sheet) => sheet.playerId}
                head={nameOf}
              />
            )}
          </Screens>
        </section>
        {prizes && prizes.items.length > 0 && (
          <section class="card">
            <h2>Prizes</h2>
            <Screens items={prizes.items} most={MOST_PRIZES}>
              {(items) => <PrizeList prizes={{ ...prizes, items: [...items] }} />}
            </Screens>
          </section>
        )}
      </div>
    </>
  );
}
