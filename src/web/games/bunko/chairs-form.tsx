import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Draft, type Models, type Seats, sideOf, teamIn } from '../../../client/index.js';
import { WriteButton } from '../../ui/actions.js';
import { useSender } from '../../ui/outbox.js';
import { Badge } from '../../ui/sides.js';
import type { Names } from '../../ui/words.js';
import type { TableProps } from './tally-form.js';
import { teamName } from './teams.js';

interface Props {
  readonly round: number;
  readonly tallies: readonly Models['Tally'][];
  readonly names: Names;
  readonly submit: string;
  readonly entry: (tables: Seats[]) => Draft;
  readonly onDone: () => void;
}

export function ChairsForm({ at, tally, ...form }: TableProps): JSX.Element {
  return (
    <SeatSwapper
      {...form}
      round={at.round}
      tallies={[tally]}
      submit="Save the chairs"
      entry={([seats = tally.seats]) => ({
        label: `the chairs of table ${at.table} in round ${at.round}`,
        operation: 'changeChairs',
        parameters: at,
        body: { seats },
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
  const untouched = first.every(({ seats }, index) => seats.join() === tables[index]?.join());

  const pick = (chair: number) => () => {
    setPicked(picked === null ? chair : null);
    if (picked === null) return;
    setChairs(chairs.with(picked, chairs[chair] ?? null).with(chair, chairs[picked] ?? null));
  };
  const changes = tallies.flatMap((tally, index) =>
    changeAt(tally, tables[index] ?? tally.seats, names),
  );
  const question =
    changes.length > 0 && !untouched
      ? `This changes what was played in round ${round}. ${changes.join(' ')}`
      : undefined;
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
        ask={question}
        write={async () => untouched || sender.submit(entry(tables))}
        then={(entered) => {
          if (entered) onDone();
        }}
      >
        {submit}
      </WriteButton>
    </>
  );
}

/** Rolls and results belong to seats, so they go to whoever is put in them. */
function changeAt(
  { table, seats, winner, points, nextRoll }: Models['Tally'],
  now: Seats,
  names: Names,
): string[] {
  if (seats.join() === now.join()) return [];
  if (winner && teamIn(seats, winner).toSorted().join() !== teamIn(now, winner).toSorted().join())
    return [
      `At table ${table} the winners become ${teamName(now, winner, names)}, in place of ${teamName(seats, winner, names)}.`,
    ];
  const hasScore = winner !== null || (nextRoll > 1 && (points?.a ?? 0) + (points?.b ?? 0) > 0);
  return hasScore
    ? [`At table ${table} the points and Bunkos so far go to whoever now has each seat.`]
    : [];
}
