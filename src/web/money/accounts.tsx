import type { JSX } from 'preact';
import { type Client, type Models, everyItem } from '../../client/index.js';
import { type SeasonProps, nightAddress } from '../desk/context.js';
import { dateWords } from '../desk/days.js';
import { WriteButton } from '../ui/actions.js';
import { useRead } from '../ui/cache.js';
import { ErrorNotice, FieldError } from '../ui/errors.js';
import { Choice, type Entries, type Options, TextField } from '../ui/form.js';
import { Loading } from '../ui/loading-screen.js';
import { MoneyField, money, moneyIn } from '../ui/money.js';
import { Downloads } from '../ui/sharing.js';
import { nameOf, namesOf, say } from '../ui/words.js';
import { WriteForm } from '../ui/write-form.js';
import { askIfOverdrawn } from './overdraft.js';
import { YearEndAwards } from './year-end-awards.js';

type Books = Models['Accounts'] & { readonly entries: Models['KittyEntry'][] };

interface BooksProps extends SeasonProps {
  readonly books: Books;
}

const COLUMNS = [
  ['paid', 'Paid'],
  ['owes', 'Owes'],
  ['credit', 'Credit'],
  ['won', 'Won'],
] as const;

const DIRECTIONS: Options = [
  ['spent', 'Spent from the kitty'],
  ['added', 'Put into the kitty'],
];

async function readBooks(client: Client, season: string): Promise<Books> {
  const at = { season, limit: 1000 };
  const [accounts, entries] = await Promise.all([
    client.readAccounts(at),
    everyItem(client.listKittyEntries, at),
  ]);
  for (let cursor = accounts.nextCursor; cursor !== null;) {
    const page = await client.readAccounts({ ...at, cursor });
    accounts.items.push(...page.items);
    cursor = page.nextCursor;
  }
  return { ...accounts, entries };
}

export function SeasonAccounts(props: SeasonProps): JSX.Element {
  const { client, season } = props;
  const {
    value: books,
    error,
    refresh,
  } = useRead({
    name: 'books',
    of: { season: season.id },
    load: () => readBooks(client, season.id),
  });
  if (!books) return <Loading error={error} />;
  const at = { ...props, onChanged: refresh };
  return (
    <>
      <ErrorNotice error={error} />
      <Players {...at} books={books} />
      <Tracking {...props} onChanged={() => props.onChanged().then(refresh)} />
      <Kitty {...at} books={books} />
      <YearEndAwards {...at} entries={books.entries} kitty={books.kitty} />
    </>
  );
}

function Players({ client, season, books }: BooksProps): JSX.Element {
  const { items, totals, carried, currency } = books;
  const at = { season: season.id };
  const columns = COLUMNS.filter(([field]) => field !== 'credit' || totals?.credit);
  const cells = (row: Pick<Models['Account'], 'paid' | 'owes' | 'credit' | 'won'>): JSX.Element[] =>
    columns.map(([field]) => (
      <td key={field}>{row[field] === 0 ? '–' : money(row[field], currency)}</td>
    ));
  return (
    <section class="card">
      <h2>Accounts</h2>
      {items.length === 0 ? (
        <p>{say('Nobody has paid yet, and no night is finished.')}</p>
      ) : (
        <table class="accounts" aria-label="Accounts">
          <thead>
            <tr>
              <th scope="col">Player</th>
              {columns.map(([field, heading]) => (
                <th key={field} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {items.map((row) => (
              <tr key={row.playerId}>
                <th scope="row">{nameOf(row)}</th>
                {cells(row)}
              </tr>
            ))}
          </tbody>
          {totals && (
            <tfoot>
              <tr>
                <th scope="row">Together</th>
                {cells(totals)}
              </tr>
            </tfoot>
          )}
        </table>
      )}
      {carried && carried.debts + carried.credits > 0 && (
        <p>
          These include {money(carried.debts, currency)} of debts and{' '}
          {money(carried.credits, currency)} of credit from the season before.
        </p>
      )}
      {carried && carried.paidLater > 0 && (
        <p>{money(carried.paidLater, currency)} of its debts was paid in a later season.</p>
      )}
      {totals && totals.owes + totals.credit > 0 && (
        <p>
          Once every prize is paid, there should be{' '}
          <b>{money(books.kitty + totals.credit - totals.owes, currency)}</b> in hand: the kitty and
          the credit, less what is owed.
        </p>
      )}
      <Downloads
        title="Accounts"
        xlsx={() => client.exportAccountsAsXlsx(at)}
        csv={() => client.exportAccountsAsCsv(at)}
      />
    </section>
  );
}

function Tracking({ client, season, onChanged }: SeasonProps): JSX.Element {
  const set = (tracksPayments: boolean, words: string, question: string): JSX.Element => (
    <WriteButton
      ask={question}
      write={() => client.changeSeason({ season: season.id }, { tracksPayments })}
      then={onChanged}
    >
      {words}
    </WriteButton>
  );
  return (
    <section class="card">
      <h2>Who owes</h2>
      <p>
        {season.tracksPayments
          ? say(
              'Whoever is not ticked as paid owes her buy-in. If your first tick turned this on, earlier nights count as paid.',
            )
          : say(
              'Everyone counts as having paid, as when you pass a hat. Your first tick of a payment changes that, from its night on.',
            )}
      </p>
      <div class="buttons">
        {set(
          true,
          say('Track payments for every night'),
          say('Whoever is not ticked as paid will owe, for the past nights of this season too.'),
        )}
        {season.tracksPayments &&
          set(
            false,
            'Stop tracking payments',
            say('Every night of this season will count as paid.'),
          )}
      </div>
    </section>
  );
}

function Kitty({ client, season, books, onChanged }: BooksProps): JSX.Element {
  const { kitty, currency, carried, nights = [], entries, items } = books;
  const file = { season: season.id, table: 'kitty' } as const;
  const names = namesOf(items.map(({ playerId, name }) => ({ id: playerId, name })));
  const add = (form: Entries, id: string): Promise<unknown> => {
    const amount = moneyIn(form, 'amount', currency);
    if (!amount) throw new FieldError('amount', 'Enter more than 0.');
    return client.addKittyEntry(
      { season: season.id },
      {
        id,
        amount: form.text('direction') === 'spent' ? -amount : amount,
        note: form.text('note'),
      },
    );
  };
  return (
    <section class="card">
      <h2>The kitty holds {money(kitty, currency)}</h2>
      <ul class="entries kitty">
        {carried && carried.kitty !== 0 && (
          <li>
            <span>From the season before</span>
            <b>{money(carried.kitty, currency)}</b>
          </li>
        )}
        {nights.map(({ nightId, startsAt, pot, kitty, dues, paidOut }) => (
          <li key={nightId}>
            <span>
              <a href={nightAddress(nightId, 'money')}>
                The {say('night')} of {dateWords(startsAt)}
              </a>
              <small>
                A pot of {money(pot, currency)}, {paidOut ? 'paid out' : 'not yet paid out'}
                {dues > 0 && `, and ${money(dues, currency)} of dues outside it`}
              </small>
            </span>
            <b>{money(kitty, currency)}</b>
          </li>
        ))}
        {entries.map(({ id, note, at, amount, playerId }) => (
          <li key={id}>
            <span>
              {note}
              <small>
                {dateWords(at)}
                {playerId && `, to ${names(playerId)}`}
              </small>
            </span>
            <WriteButton
              label={`Remove: ${note}`}
              ask={`"${note}" will no longer count in the kitty.`}
              write={() => client.withdrawKittyEntry({ entry: id })}
              then={onChanged}
            >
              Remove
            </WriteButton>
            <b>{money(amount, currency)}</b>
          </li>
        ))}
      </ul>
      <WriteForm
        submit="Enter it"
        ask={(form) =>
          form.text('direction') === 'spent' ? askIfOverdrawn(form, books) : undefined
        }
        write={add}
        then={(_, { clear }) => {
          clear();
          return onChanged();
        }}
      >
        <div class="fields">
          <Choice label="Money was" name="direction" options={DIRECTIONS} />
          <MoneyField label="How much" name="amount" currency={currency} required />
          <TextField label="What for" name="note" required />
        </div>
      </WriteForm>
      <Downloads
        title="Kitty"
        xlsx={() => client.exportAccountsAsXlsx(file)}
        csv={() => client.exportAccountsAsCsv(file)}
      />
    </section>
  );
}
