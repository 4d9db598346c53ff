import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Models } from '../../client/index.js';
import { Choice, type Entries, Field, type Options, TextField } from '../ui/form.js';
import { MoneyField, moneyIn } from '../ui/money.js';
import { say } from '../ui/words.js';

type Rule = Models['PrizeRule'];

/** A kind of prize, as it is offered at the desk. */
export interface UsualPrize {
  readonly by: Rule['by'];
  /** The key of the club's own mark that it goes by. */
  readonly mark?: string;
  readonly name: string;
  /** Who wins it. */
  readonly words: string;
  /** It starts as a gift, with no sum to fill in. */
  readonly gift?: boolean;
}

const IN_EVERY_GAME: readonly UsualPrize[] = [
  { by: 'draw', name: 'Door prize', words: 'Drawn from everyone who is there' },
  { by: 'by-hand', name: 'Special prize', words: 'You name the winner' },
];

/** Those to offer under these house rules, in the club's words. */
export function prizesUnder(usual: readonly UsualPrize[], rules: object): UsualPrize[] {
  const { marks = [] } = rules as Models['BunkoHouseRules'];
  return [
    ...usual.map((prize) => ({ ...prize, name: say(prize.name), words: say(prize.words) })),
    ...marks.flatMap(({ key: mark, name }): UsualPrize[] => [
      { by: 'most-marks', mark, name: `Most: ${name}`, words: `For the most of ${name}` },
      { by: 'last-mark', mark, name: `Last: ${name}`, words: `For the last ${name}`, gift: true },
    ]),
  ];
}

const PAYS: Options = [
  ['amount', 'A fixed sum'],
  ['share', 'A share of what is left'],
  ['gift', 'A gift, no money'],
];

interface Row {
  readonly key: number;
  readonly rule: Rule;
}

interface Props {
  readonly prizes: readonly Rule[];
  readonly usualPrizes: readonly UsualPrize[];
  readonly currency: string;
}

/** The list of prizes in a form. `prizesIn` reads it. */
export function PrizeRows({ prizes, usualPrizes, currency }: Props): JSX.Element {
  const [rows, setRows] = useState<readonly Row[]>(prizes.map((rule, key) => ({ key, rule })));
  const nextKey = useRef(prizes.length);
  const list = useRef<HTMLOListElement>(null);
  const kinds = [...usualPrizes, ...IN_EVERY_GAME];
  // Adding, moving or removing a row is an edit too, though no box was typed in.
  useEffect(() => {
    list.current?.dispatchEvent(new Event('input', { bubbles: true }));
  }, [rows]);

  const add = ({ by, mark, name, gift }: UsualPrize): void => {
    const paying = rows.filter(({ rule }) => rule.amount !== 0);
    const inShares = paying.length > 0 && paying.every(({ rule }) => rule.share !== undefined);
    const pays = gift ? { amount: 0 } : inShares && { share: 1 };
    setRows([...rows, { key: nextKey.current++, rule: { by, mark, name, ...pays } }]);
  };
  const moveUp = (index: number): void => {
    setRows(rows.toSpliced(index - 1, 2, ...rows.slice(index - 1, index + 1).reverse()));
  };
  return (
    <>
      <h3>Prizes</h3>
      <ol ref={list} class="prize-rows">
        {rows.map(({ key, rule }, index) => (
          <li key={key}>
            <header class="spread">
              <b>
                {index + 1}.{' '}
                {kinds.find(({ by, mark }) => by === rule.by && mark === rule.mark)?.words}
              </b>
              <span class="buttons">
                {index > 0 && (
                  <button
                    type="button"
                    aria-label={`Move up prize ${index + 1}`}
                    onClick={() => {
                      moveUp(index);
                    }}
                  >
                    Move up
                  </button>
                )}
                <button
                  type="button"
                  aria-label={`Remove prize ${index + 1}`}
                  onClick={() => {
                    setRows(rows.toSpliced(index, 1));
                  }}
                >
                  Remove
                </button>
              </span>
            </header>
            <PrizeFields name={`prizes.${index}`} rule={rule} currency={currency} />
          </li>
        ))}
      </ol>
      <div class="chips" role="group" aria-label="Add a prize">
        {kinds.map((kind) => (
          <button
            key={kind.name}
            type="button"
            onClick={() => {
              add(kind);
            }}
          >
            + {kind.name}
          </button>
        ))}
      </div>
    </>
  );
}

function PrizeFields({
  name,
  rule,
  currency,
}: {
  name: string;
  rule: Rule;
  currency: string;
}): JSX.Element {
  const stored = rule.share !== undefined ? 'share' : rule.amount === 0 ? 'gift' : 'amount';
  const [pays, setPays] = useState<string>(stored);
  return (
    <div class="fields">
      <input type="hidden" name="prizes.by" value={rule.by} />
      {rule.mark && <input type="hidden" name={`${name}.mark`} value={rule.mark} />}
      <TextField label="Name" name={`${name}.name`} value={rule.name} required />
      <Choice
        label="It pays"
        name={`${name}.pays`}
        options={PAYS}
        value={stored}
        onChoose={setPays}
      />
      {pays === 'amount' && (
        <MoneyField
          label="Sum"
          name={`${name}.amount`}
          currency={currency}
          value={rule.amount}
          required
        />
      )}
      {pays === 'share' && (
        <Field label="Shares" hint="2 pays twice as much as 1.">
          <input
            type="number"
            inputMode="decimal"
            name={`${name}.share`}
            min={0.01}
            step={0.01}
            defaultValue={String(rule.share ?? 1)}
            required
          />
        </Field>
      )}
    </div>
  );
}

export function prizesIn(entries: Entries, currency: string): Rule[] {
  return entries.all('prizes.by').map((by, index) => {
    const at = `prizes.${index}`;
    const pays = entries.text(`${at}.pays`);
    const prize = {
      name: entries.text(`${at}.name`),
      by: by as Rule['by'],
      mark: entries.text(`${at}.mark`) || undefined,
    };
    if (pays === 'share') return { ...prize, share: entries.number(`${at}.share`) ?? 1 };
    return {
      ...prize,
      amount: pays === 'gift' ? 0 : (moneyIn(entries, `${at}.amount`, currency) ?? 0),
    };
  });
}
