import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Models, everyItem } from '../../client/index.js';
import type { SeasonProps } from '../desk/context.js';
import { gameOf } from '../games/list.js';
import { ask } from '../ui/questions.js';
import { counted, dayOf, listed } from '../ui/words.js';
import { type Terms, TermsForm } from './terms-form.js';

const NIGHTS_TO_NAME = 4;

export function SeasonPrizes({ season, onChanged, ...at }: SeasonProps): JSX.Element {
  const { client } = at;
  const inSeason = { season: season.id };
  /** By the id of the save, which is tried again if its answer is lost. */
  const answers = useRef(new Map<string, boolean>());

  const save = async (changes: Terms, id: string): Promise<unknown> => {
    const fields = Object.keys(changes) as (keyof Terms)[];
    const unpaid = await everyItem(client.listUnpaidNights, inSeason);
    const reached = unpaid.filter(({ inherits }) => inherits.some((name) => fields.includes(name)));
    if (reached.length > 0) {
      if (!answers.current.has(id)) answers.current.set(id, await askToChange(reached));
      if (!answers.current.get(id)) await client.keepUnpaidNights(inSeason, { fields });
    }
    return client.changeSeason(inSeason, changes);
  };
  return (
    <section class="card">
      <h2>Buy-in and prizes</h2>
      <p>Headtable only does the sums. It moves no money.</p>
      <TermsForm
        {...at}
        key={season.id}
        terms={season}
        usualPrizes={gameOf(season.game).usualPrizes}
        players={12}
        save={save}
        then={onChanged}
      />
    </section>
  );
}

/** Closing the question keeps the nights as they were. */
function askToChange(nights: readonly Models['UnpaidNight'][]): Promise<boolean> {
  const days = nights.map(({ startsAt }) => dayOf(startsAt));
  const which =
    days.length > NIGHTS_TO_NAME ? `${days[0] ?? ''} to ${days.at(-1) ?? ''}` : listed(days);
  return ask(
    `No pay-out is recorded for ${counted(nights.length, 'finished night')}: ${which}. Should the change reach the past too?`,
    {
      title: 'Change finished nights too?',
      yes: 'Yes, change them too',
      no: 'No, only nights to come',
    },
  );
}
