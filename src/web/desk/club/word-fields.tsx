import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { USUAL_WORDS, type Words } from '../../../games/words.js';
import { Choice, type Entries, TextField } from '../../ui/form.js';

const VOCABULARIES = {
  bunko: { bunko: USUAL_WORDS.bunko, bunkette: USUAL_WORDS.bunkette, quarter: USUAL_WORDS.quarter },
  bunco: {
    bunko: { one: 'Bunco', many: 'Buncos' },
    bunkette: { one: 'Baby Bunco', many: 'Baby Buncos' },
    quarter: { one: 'set', many: 'sets' },
  },
};

const MEANINGS: Readonly<Record<keyof Words, string>> = {
  bunko: 'Three of the number',
  bunkette: 'Three of another number',
  wipeout: 'Three ones that lose the points',
  quarter: 'Once through the numbers',
  ghost: 'An empty chair',
  headTable: 'Table 1',
  night: 'A get-together',
};

const NAMES = Object.keys(MEANINGS) as (keyof Words)[];

/** The two usual vocabularies, and then each word. `wordsIn` reads them. */
export function WordFields({ words = USUAL_WORDS }: { words?: Words }): JSX.Element {
  const [chosen, choose] = useState<keyof typeof VOCABULARIES>();
  const shown = { ...words, ...(chosen && VOCABULARIES[chosen]) };
  return (
    <>
      <Choice
        name="vocabulary"
        label="Your words for the game"
        value={/bunco/i.test(words.bunko.one) ? 'bunco' : 'bunko'}
        options={[
          ['bunko', 'Bunko, Bunkette, quarter'],
          ['bunco', 'Bunco, Baby Bunco, set'],
        ]}
        onChoose={(name) => {
          choose(name as keyof typeof VOCABULARIES);
        }}
      />
      <details>
        <summary>Change any word</summary>
        {NAMES.map((name) => (
          <div key={`${name} ${shown[name].one}`} class="fields">
            <TextField label={MEANINGS[name]} name={`words.${name}.one`} value={shown[name].one} />
            <TextField label="More than one" name={`words.${name}.many`} value={shown[name].many} />
          </div>
        ))}
      </details>
    </>
  );
}

/** A word that is left empty is the usual one, and a plural that is left empty takes an s. */
export function wordsIn({ text }: Entries): Partial<Words> {
  return Object.fromEntries(
    NAMES.flatMap((name) => {
      const one = text(`words.${name}.one`);
      return one ? [[name, { one, many: text(`words.${name}.many`) || `${one}s` }]] : [];
    }),
  );
}
