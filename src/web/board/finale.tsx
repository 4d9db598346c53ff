import type { JSX } from 'preact';
import type { Client, Models } from '../../client/index.js';
import { ErrorNotice } from '../ui/errors.js';
import { Figures } from '../ui/figures.js';
import { placeAndName, useResults } from '../ui/results.js';
import { gameOf } from '../games/list.js';
import { say } from '../ui/words.js';
import { Banner } from './banner.js';
import { PrizeSlides } from './prize-slides.js';
import { FittedLine } from './shrink-to-fit.js';
import { Slides } from './slides.js';

const MOST_SHEETS = 12;

export function Finale({ client, night }: { client: Client; night: Models['Night'] }): JSX.Element {
  const { results } = gameOf(night.game);
  const { value, error } = useResults(client, night, results);
  const { sheets = [], prizes } = value ?? {};
  return (
    <>
      <Banner title={say("That's the night!")} call="Thank you for playing" />
      <ErrorNotice error={error} />
      <div class="finale">
        <section class="card sheets">
          <Slides items={sheets} most={MOST_SHEETS}>
            {(shown) => (
              <Figures
                label="Score sheets"
                of="Player"
                figures={results.figures}
                rows={shown}
                keyOf={(sheet) => sheet.playerId}
                head={(sheet) => <FittedLine text={placeAndName(sheet)} />}
              />
            )}
          </Slides>
        </section>
        {prizes && prizes.items.length > 0 && (
          <section class="card">
            <h2>Prizes</h2>
            <PrizeSlides prizes={prizes} />
          </section>
        )}
      </div>
    </>
  );
}
