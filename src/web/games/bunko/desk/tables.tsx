import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { DialogButton } from '../../../ui/dialog.js';
import { ErrorNotice } from '../../../ui/errors.js';
import { Choice } from '../../../ui/form.js';
import { useLoaded } from '../../../ui/use-loaded.js';
import { namesOf } from '../../../ui/words.js';
import { TABLE_WORDS } from '../words.js';
import { ChairsForm } from '../chairs-form.js';
import { TallyForm } from '../tally-form.js';
import { Teams } from '../teams.js';
import type { RoundProps } from './round-control.js';

/** The tables of the round in hand, or of any other, each with its way to be mended. */
export function Tables({ client, night, round: now, next }: RoundProps): JSX.Element {
  const names = useMemo(() => namesOf(night.players), [night.players]);
  const [chosen, choose] = useState(0);
  const other = useLoaded(
    async () => (chosen === 0 ? null : client.readRound({ night: night.id, round: chosen })),
    [chosen, night.version],
  );
  const round = chosen === 0 ? now : other.value?.number === chosen ? other.value : null;
  const rounds = Array.from({ length: (next ?? now).number }, (_, index) => String(index + 1));

  return (
    <section class="card">
      <header class="spread">
        <h2>Tables</h2>
        <Choice
          name="round"
          label="Show"
          options={[
            ['0', 'The round in hand'],
            ...rounds.map((each) => [each, `Round ${each}`] as const),
          ]}
          onChoose={(value) => {
            choose(Number(value));
          }}
        />
      </header>
      <ErrorNotice error={other.error} />
      <ul class="desk-tables">
        {round?.tables.map((tally) => {
          const { table, status } = tally;
          const form = {
            client,
            at: { night: night.id, round: round.number, table },
            tally,
            names,
          };
          const where = `table ${table} in round ${round.number}`;
          return (
            <li key={`${round.number} ${table}`} class={`stack ${status}`}>
              <header class="spread">
                <h3>Table {table}</h3>
                <b class="state">{TABLE_WORDS[status]}</b>
              </header>
              <Teams tally={tally} names={names} />
              <div class="buttons">
                {status !== 'waiting' && (
                  <DialogButton words="Result" label={`Result of ${where}`}>
                    {(close) => <TallyForm {...form} onDone={close} />}
                  </DialogButton>
                )}
                <DialogButton words="Chairs" label={`Chairs of ${where}`}>
                  {(close) => <ChairsForm {...form} onDone={close} />}
                </DialogButton>
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
