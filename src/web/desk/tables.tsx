import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ChairsForm } from '../common/chairs-form.js';
import { Opener } from '../common/dialog.js';
import { Choice } from '../common/form.js';
import { TallyForm } from '../common/tally-form.js';
import { Teams } from '../common/teams.js';
import { Trouble } from '../common/trouble.js';
import { useLoaded } from '../common/use-loaded.js';
import { TABLE_WORDS, namesOf } from '../common/words.js';
import type { AtRound } from './round-control.js';

/** The tables of the round in hand, or of any other, each with its way to be mended. */
export function Tables({ client, night, round: now, next }: AtRound): JSX.Element {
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
      <Trouble error={other.error} />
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
                  <Opener words="Result" label={`Result of ${where}`}>
                    {(close) => <TallyForm {...form} onDone={close} />}
                  </Opener>
                )}
                <Opener words="Chairs" label={`Chairs of ${where}`}>
                  {(close) => <ChairsForm {...form} onDone={close} />}
                </Opener>
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
