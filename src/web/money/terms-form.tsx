import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Models } from '../../client/index.js';
import type { DeskProps } from '../desk/context.js';
import { useRead } from '../ui/cache.js';
import { Choice, type Entries, Field, type Options, Tick } from '../ui/form.js';
import { MoneyField, money, moneyIn } from '../ui/money.js';
import { say } from '../ui/words.js';
import { WriteForm } from '../ui/write-form.js';
import { PrizeRows, type UsualPrize, prizesIn } from './prize-rows.js';

export type Terms = Pick<
  Models['Season'],
  | 'buyIn'
  | 'potFrom'
  | 'absentMembersPay'
  | 'kitty'
  | 'prizes'
  | 'roundTo'
  | 'onePrizeEach'
  | 'oneDrawEach'
>;

interface Props extends DeskProps {
  readonly terms: Terms;
  readonly usualPrizes: readonly UsualPrize[];
  /** How many the preview starts with. */
  readonly players: number;
  /** It is given only what she changed. */
  readonly save: (changes: Terms, id: string) => Promise<unknown>;
  readonly then: () => unknown;
}

const POT_SOURCES: Options = [
  ['played', 'Everyone who plays'],
  ['paid', 'Everyone ticked as paid'],
];

const KITTY_KINDS: Options = [
  ['none', 'Nothing'],
  ['percent', 'A percentage'],
  ['amount', 'A fixed sum'],
];

/** The buy-in, kitty and prizes of a season, or of one night. */
export function TermsForm({ terms, usualPrizes, players, save, then, ...at }: Props): JSX.Element {
  const { currency } = at.club;
  const { kitty } = terms;
  const storedKind = kitty?.percent ? 'percent' : kitty?.amount ? 'amount' : 'none';
  const [kittyKind, setKittyKind] = useState<string>(storedKind);
  const [draft, setDraft] = useState<Terms>();
  return (
    <WriteForm
      submit="Save the buy-in and prizes"
      edits
      write={(entries, id) => save(entries.changes(termsIn(entries, currency)), id)}
      then={then}
      onEdit={(entries) => {
        setDraft(termsIn(entries, currency));
      }}
    >
      <div class="fields">
        <MoneyField
          label={say('Buy-in for a night')}
          name="buyIn"
          currency={currency}
          value={terms.buyIn}
        />
        <Choice
          label="The pot counts"
          hint="Dues from absent members reach the pot only if it counts the ticks."
          name="potFrom"
          options={POT_SOURCES}
          value={terms.potFrom}
        />
      </div>
      <Tick name="absentMembersPay" checked={terms.absentMembersPay ?? false}>
        Members pay for {say('nights')} that they miss, unless a substitute pays
      </Tick>
      <div class="fields">
        <Choice
          label="Hold back for the kitty"
          hint="For supplies or a charity."
          name="kitty.kind"
          options={KITTY_KINDS}
          value={storedKind}
          onChoose={setKittyKind}
        />
        {kittyKind === 'percent' && (
          <Field label="Per cent of the pot">
            <input
              type="number"
              inputMode="decimal"
              name="kitty.percent"
              min={0}
              max={100}
              step={0.01}
              defaultValue={String(kitty?.percent ?? '')}
              required
            />
          </Field>
        )}
        {kittyKind === 'amount' && (
          <MoneyField
            label="Sum held back"
            name="kitty.amount"
            currency={currency}
            value={kitty?.amount}
            required
          />
        )}
      </div>
      <PrizeRows prizes={terms.prizes ?? []} usualPrizes={usualPrizes} currency={currency} />
      <Tick name="onePrizeEach" checked={terms.onePrizeEach ?? false}>
        One prize each: a winner is passed over for the prizes below
      </Tick>
      <Tick name="oneDrawEach" checked={terms.oneDrawEach ?? false}>
        One draw each, whatever else she has won
      </Tick>
      <div class="fields">
        <MoneyField
          label="Round shares down to"
          hint="Such as 1, to need no coins. The odd money goes to the kitty."
          name="roundTo"
          currency={currency}
          value={terms.roundTo === 1 ? null : terms.roundTo}
        />
      </div>
      {draft && <Preview {...at} terms={draft} startWith={players} />}
    </WriteForm>
  );
}

function termsIn(entries: Entries, currency: string): Terms {
  const { text, number, ticked } = entries;
  return {
    buyIn: moneyIn(entries, 'buyIn', currency) ?? 0,
    potFrom: text('potFrom') as Terms['potFrom'],
    absentMembersPay: ticked('absentMembersPay'),
    kitty:
      text('kitty.kind') === 'percent'
        ? { percent: number('kitty.percent') ?? 0 }
        : {
            amount:
              text('kitty.kind') === 'amount'
                ? (moneyIn(entries, 'kitty.amount', currency) ?? 0)
                : 0,
          },
    prizes: prizesIn(entries, currency),
    roundTo: Math.max(1, moneyIn(entries, 'roundTo', currency) ?? 1),
    onePrizeEach: ticked('onePrizeEach'),
    oneDrawEach: ticked('oneDrawEach'),
  };
}

/** The server does the sums, so that they are the ones that the night will do. */
function Preview({
  client,
  club,
  terms,
  startWith,
}: DeskProps & { terms: Terms; startWith: number }): JSX.Element {
  const [players, setPlayers] = useState(startWith);
  const { value, error } = useRead({
    name: 'prizePreview',
    of: { terms, players },
    load: async () => ({
      terms,
      ...(await client.previewPrizes({ club: club.id }, { ...terms, players })),
    }),
  });
  const line = (name: string, amount: string, key?: number): JSX.Element => (
    <li key={key}>
      <span>{name}</span>
      <b>{amount}</b>
    </li>
  );
  const sum = (amount = 0): string => money(amount, club.currency);
  return (
    <section class="money-preview" aria-label="Preview">
      <Field label={say('What a night would pay with this many players')}>
        <input
          type="number"
          inputMode="numeric"
          min={0}
          max={2000}
          defaultValue={String(startWith)}
          onInput={({ currentTarget }) => {
            setPlayers(Number(currentTarget.value));
          }}
        />
      </Field>
      {error && (
        <p>The preview shows once every box above is filled in, and there is a connection.</p>
      )}
      {value && !error && (
        <ul class="rows">
          {line('The pot', sum(value.pot))}
          {value.terms.prizes?.map(({ name, amount }, index) =>
            line(name, amount === 0 ? 'A gift' : sum(value.amounts[index]), index),
          )}
          {line(
            value.kitty < 0 ? 'Taken from the kitty' : 'To the kitty',
            sum(Math.abs(value.kitty)),
          )}
        </ul>
      )}
    </section>
  );
}
