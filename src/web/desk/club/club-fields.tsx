import type { JSX } from 'preact';
import type { Models } from '../../../client/index.js';
import { Choice, type Entries, type Options, TextField, Tick } from '../../ui/form.js';
import { CURRENCIES } from '../../ui/money.js';
import { WordFields, wordsIn } from './word-fields.js';

export function ClubFields({ club }: { club?: Models['Club'] }): JSX.Element {
  const zone = club?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = Intl.supportedValuesOf('timeZone').map((each) => [each, zoneWords(each)] as const);
  const currency = club?.currency ?? 'USD';
  return (
    <>
      <TextField label="The club's name" name="name" value={club?.name} required />
      <div class="fields">
        <Choice
          name="timeZone"
          label="Time zone"
          hint="Choose a city whose clocks are the same as yours."
          options={including(zone, zones)}
          value={zone}
        />
        <Choice
          name="currency"
          label="Currency of its prizes"
          options={including(currency, CURRENCIES)}
          value={currency}
        />
      </div>
      <WordFields words={club?.words} />
      <Tick name="public" checked={club?.public ?? false}>
        Anyone with a link may see names and scores
      </Tick>
    </>
  );
}

export function clubIn(entries: Entries): Models['NewClub'] {
  const { text, ticked } = entries;
  return {
    name: text('name'),
    timeZone: text('timeZone'),
    currency: text('currency'),
    public: ticked('public'),
    words: wordsIn(entries),
  };
}

/** "Chicago (America)", so that typing a city's first letters finds it. */
function zoneWords(zone: string): string {
  const parts = zone.replaceAll('_', ' ').split('/');
  return `${parts.at(-1) ?? ''} (${parts[0] ?? ''})`;
}

/** What is stored may be an older name, which today's list does not have. */
function including(value: string, options: Options): Options {
  const all = options.some(([each]) => each === value)
    ? options
    : [[value, value] as const, ...options];
  return all.toSorted(([, one], [, other]) => one.localeCompare(other));
}
