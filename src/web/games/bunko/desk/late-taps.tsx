import type { JSX } from 'preact';
import { type Draft, type Models } from '../../../../client/index.js';
import type { NightProps } from '../../../desk/context.js';
import { WriteButton } from '../../../ui/actions.js';
import { readAll, useRead } from '../../../ui/cache.js';
import { DialogButton } from '../../../ui/dialog.js';
import { ErrorNotice } from '../../../ui/errors.js';
import { EntryButton, useSender } from '../../../ui/outbox.js';
import { counted, listed, namesOf } from '../../../ui/words.js';
import { askingFirst } from '../corrections.js';
import { FreshTallyForm, resultOf } from '../tally-form.js';

/** What phones have sent after their round was locked. */
export function LateTaps(at: NightProps): JSX.Element {
  const { client, night } = at;
  const {
    value = [],
    error,
    refresh,
  } = useRead(readAll(client, 'listLateTaps', { night: night.id }));
  const list = (status: Models['LateTaps']['status']): JSX.Element[] =>
    value
      .filter((late) => late.status === status)
      .map((late) => <Entry key={late.number} {...at} late={late} onDone={refresh} />);
  const [waiting, dismissed] = [list('waiting'), list('dismissed')];
  return (
    <>
      <ErrorNotice error={error} still />
      {waiting.length + dismissed.length > 0 && (
        <section class="card late-taps">
          <h2>Late taps</h2>
          <p role="status">
            {waiting.length > 0
              ? 'These reached the server after their round was over, and do not count yet.'
              : 'None is waiting.'}
          </p>
          {waiting.length > 0 && <ul class="entries">{waiting}</ul>}
          {dismissed.length > 0 && (
            <details>
              <summary>Dismissed ({dismissed.length})</summary>
              <ul class="entries">{dismissed}</ul>
            </details>
          )}
        </section>
      )}
    </>
  );
}

interface EntryProps extends NightProps {
  readonly late: Models['LateTaps'];
  readonly onDone: () => Promise<void>;
}

function Entry({ client, night, late, onDone }: EntryProps): JSX.Element {
  const { number, round, table, tally, result } = late;
  const names = namesOf(night.players);
  const { outbox } = useSender();
  const where = `table ${table} in round ${round}`;
  const at = { night: night.id, number };
  const dismissal: Draft = {
    label: `dismissing the taps of ${where}`,
    operation: 'dismissLateTaps',
    parameters: at,
  };
  const bunkos = Object.entries(result.bunkos)
    .filter(([, count]) => count > 0)
    .map(([player, count]) => `${counted(count, 'Bunko')} for ${names(player)}`);

  return (
    <li>
      <div>
        <b>
          Round {round}, table {table}: {counted(late.taps, 'tap')}
        </b>
        {tally && (
          <>
            <p>Without them: {resultOf(tally, names)}</p>
            <p>With them: {resultOf({ ...result, seats: tally.seats }, names)}</p>
            {bunkos.length > 0 && <p>That includes {listed(bunkos)}.</p>}
          </>
        )}
      </div>
      {result.winner && (
        <EntryButton
          primary
          label={`Accept the taps of ${where}`}
          draft={{
            label: `accepting the taps of ${where}`,
            operation: 'acceptLateTaps',
            parameters: at,
            body: { keepMarks: false },
            ...askingFirst(tally?.seats ?? [], names),
          }}
        >
          Accept
        </EntryButton>
      )}
      {!result.winner && tally && (
        <DialogButton words="Enter the result" label={`Enter the result of ${where}`}>
          {(close) => (
            <FreshTallyForm
              client={client}
              at={{ night: night.id, round, table }}
              tally={tally}
              rules={night.rules}
              draft={result}
              names={names}
              onDone={() => {
                close();
                outbox.add(dismissal);
              }}
            />
          )}
        </DialogButton>
      )}
      {late.status === 'waiting' && (
        <WriteButton
          label={`Dismiss the taps of ${where}`}
          write={() => client.dismissLateTaps(at)}
          then={onDone}
        >
          Dismiss
        </WriteButton>
      )}
    </li>
  );
}
