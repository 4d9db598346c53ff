import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Models, everyItem } from '../../client/index.js';
import { type SeasonProps, seasonAddress } from '../desk/context.js';
import { gameOf } from '../games/list.js';
import { ask } from '../ui/questions.js';
import { counted, dayOf, listed, say } from '../ui/words.js';
import { playsForMoney } from './money-in-use.js';
import { prizesUnder } from './prize-rows.js';
import { type Terms, TermsForm } from './terms-form.js';

const NIGHTS_TO_NAME = 4;
/** How many fields a night's terms have. */
const TERMS = 8;

export function SeasonPrizes({ season, onChanged, ...at }: SeasonProps): JSX.Element {
  const { client } = at;
  const inSeason = { season: season.id };
  /** By the id of the save, which is tried again if its answer is lost. */
  const answers = useRef(new Map<string, boolean>());

  const save = async (changes: Terms, id: string): Promise<unknown> => {
    const unpaid = await everyItem(client.listUnpaidNights, inSeason);
    // A night with terms of its own would lose them, and an imported one would gain money.
    const usual = unpaid.filter(({ imported, inherits }) => !imported && inherits.length === TERMS);
    const mayReach = usual.length > 0 && Object.keys(changes).length > 0;
    if (mayReach && !answers.current.has(id)) answers.current.set(id, await askToChange(usual));
    const saved = await client.changeSeason(inSeason, changes);
    if (answers.current.get(id))
      await client.applyTerms(inSeason, { nightIds: usual.map(({ nightId }) => nightId) });
    return saved;
  };
  return (
    <section class="card">
      <h2>Buy-in and prizes</h2>
      <p>Headtable only does the sums. It moves no money.</p>
      <TermsForm
        {...at}
        key={season.id}
        terms={season}
        usualPrizes={prizesUnder(gameOf(season.game).usualPrizes, season.rules)}
        players={12}
        save={save}
        then={onChanged}
      />
      {!playsForMoney(season) && (
        <a href={seasonAddress(season.id, 'accounts')}>Earlier balances, and the kitty</a>
      )}
    </section>
  );
}

/** Closing the question keeps the nights as they were. */
function askToChange(nights: readonly Models['UnpaidNight'][]): Promise<boolean> {
  const days = nights.map(({ startsAt }) => dayOf(startsAt));
  const which =
    days.length > NIGHTS_TO_NAME ? `${days[0] ?? ''} to ${days.at(-1) ?? ''}` : listed(days);
  return ask(
    `No pay-out is recorded for ${counted(nights.length, 'finished night')}: ${which}. Should the season's new buy-in and prizes reach the past too?`,
    {
      title: say('Change finished nights too?'),
      yes: 'Yes, change them too',
      no: say('No, only nights to come'),
    },
  );
}
