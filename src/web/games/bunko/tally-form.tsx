import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Client, Models, Side } from '../../../client/index.js';
import { WriteButton, useAction } from '../../ui/actions.js';
import { Choice, Count, type Entries, Field, Form, Tick } from '../../ui/form.js';
import type { Names } from '../../ui/words.js';
import { teamName } from './teams.js';
import { SIDES } from '../../ui/sides.js';

/** What the forms for one table need, on a scorepad and at the desk alike. */
export interface TableProps {
  readonly client: Client;
  readonly at: { night: string; round: number; table: number };
  readonly tally: Models['Tally'];
  readonly names: Names;
  readonly onDone: () => void;
}

const MARKS = [
  ['bunkos', 'Bunkos'],
  ['bunkettes', 'Bunkettes'],
] as const;

export function TallyForm({ client, at, tally, names, onDone }: TableProps): JSX.Element {
  const action = useAction();
  const [onlyWinner, setOnlyWinner] = useState(false);
  // Rolls that arrive while she types must not change the boxes under her.
  const [points] = useState(tally.status === 'done' ? tally.points : null);
  const people = tally.seats.filter((player) => player !== null);
  const team = (side: Side): string =>
    `Team ${side.toUpperCase()}: ${teamName(tally.seats, side, names)}`;

  const report = (entries: Entries): void => {
    const body = reportIn(entries, people, onlyWinner);
    action.run((id) => client.reportTally(at, { id, ...body }), onDone);
  };
  return (
    <>
      <Form submit="Save the tally" action={action} onSubmit={report}>
        {onlyWinner ? (
          <Choice name="winner" label="Who won" options={SIDES.map((side) => [side, team(side)])} />
        ) : (
          SIDES.map((side) => (
            <Field key={side} label={`Points of ${team(side)}`}>
              <Count name={side} value={points?.[side]} required />
            </Field>
          ))
        )}
        <Tick checked={onlyWinner} onTick={setOnlyWinner}>
          We know only who won
        </Tick>
        <table class="marks">
          <caption>Leave a box empty to keep what the rolls gave.</caption>
          <thead>
            <tr>
              <th scope="col">Player</th>
              {MARKS.map(([mark, words]) => (
                <th key={mark} scope="col">
                  {words}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {people.map((player) => (
              <tr key={player}>
                <th scope="row">{names(player)}</th>
                {MARKS.map(([mark, words]) => (
                  <td key={mark}>
                    <Count name={`${mark} ${player}`} label={`${words} of ${names(player)}`} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Form>
      {tally.reported && (
        <WriteButton write={() => client.withdrawTally(at)} then={onDone}>
          Withdraw the tally, and count the rolls
        </WriteButton>
      )}
    </>
  );
}

function reportIn(
  { text, number }: Entries,
  people: string[],
  onlyWinner: boolean,
): Models['ReportedTally'] {
  const marks = (mark: string): Record<string, number> =>
    Object.fromEntries(
      people.flatMap((player) => {
        const count = number(`${mark} ${player}`);
        return count === undefined ? [] : [[player, count]];
      }),
    );
  return {
    ...(onlyWinner
      ? { winner: text('winner') as Side }
      : { points: { a: number('a') ?? 0, b: number('b') ?? 0 } }),
    bunkos: marks('bunkos'),
    bunkettes: marks('bunkettes'),
  };
}
