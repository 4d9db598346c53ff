import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Draft, type Models, type Seats, sideOf } from '../../../client/index.js';
import { WriteButton } from '../../ui/actions.js';
import { useSender } from '../../ui/outbox.js';
import { Badge } from '../../ui/sides.js';
import type { Names } from '../../ui/words.js';
import { askingFirst } from './corrections.js';
import type { TableProps } from './tally-form.js';

interface Props {
  readonly round: number;
  readonly tallies: readonly Models['Tally'][];
  readonly names: Names;
  readonly submit: string;
  readonly entry: (tables: Seats[], keepMarks?: false) => Draft;
  readonly onDone: () => void;
}

export function ChairsForm({ at, tally, ...form }: TableProps): JSX.Element {
  return (
    <SeatSwapper
      {...form}
      round={at.round}
      tallies={[tally]}
      submit="Save the chairs"
      entry={([seats = tally.seats], keepMarks) => ({
        label: `the chairs of table ${at.table} in round ${at.round}`,
        operation: 'changeChairs',
        parameters: at,
        body: { seats, keepMarks },
      })}
    />
  );
}

const CHAIRS = 4;

/** The chairs of one table or of many, in which any two people can be swapped. */
export function SeatSwapper({ round, tallies, names, submit, entry, onDone }: Props): JSX.Element {
  const sender = useSender();
  const [first] = useState(tallies);
  const [chairs, setChairs] = useState(first.flatMap(({ seats }) => seats));
  const [picked, setPicked] = useState<number | null>(null);
  const tables = first.map((_, index) => chairs.slice(index * CHAIRS, (index + 1) * CHAIRS));
  const changed = first.filter(({ seats }, index) => seats.join() !== tables[index]?.join());
  const save = (): Promise<boolean> => {
    // A mark can be left with her only if she stays at her table, and saying false has the preview ask.
    const allStay = first.every(({ seats }, index) =>
      seats.every((player) => tables[index]?.includes(player)),
    );
    const people = changed.flatMap(({ seats }) => seats);
    return sender.submit({
      ...entry(tables, allStay ? false : undefined),
      ...askingFirst(people, names),
    });
  };

  const pick = (chair: number) => () => {
    setPicked(picked === null ? chair : null);
    if (picked === null) return;
    setChairs(chairs.with(picked, chairs[chair] ?? null).with(chair, chairs[picked] ?? null));
  };
  return (
    <>
      <p>Tap two people to swap their chairs in round {round}. Partners face each other.</p>
      {first.map(({ table }, index) => (
        <div key={table} class="stack" role="group" aria-label={`Table ${table}`}>
          {first.length > 1 && <h3>Table {table}</h3>}
          <div class="chairs">
            {tables[index]?.map((player, seat) => (
              <button
                key={seat}
                aria-pressed={picked === index * CHAIRS + seat}
                onClick={pick(index * CHAIRS + seat)}
              >
                <small>
                  <Badge side={sideOf(seat + 1)} /> Seat {seat + 1}
                </small>
                {names(player)}
              </button>
            ))}
          </div>
        </div>
      ))}
      <WriteButton
        primary
        write={async () => changed.length === 0 || save()}
        then={(entered) => {
          if (entered) onDone();
        }}
      >
        {submit}
      </WriteButton>
    </>
  );
}
