import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sideOf } from '../../../client/index.js';
import { WriteButton } from '../../ui/actions.js';
import type { TableProps } from './tally-form.js';
import { Badge } from '../../ui/sides.js';

export function ChairsForm({ client, at, tally, names, onDone }: TableProps): JSX.Element {
  const [seats, setSeats] = useState(tally.seats);
  const [picked, setPicked] = useState<number | null>(null);

  const pick = (chair: number) => () => {
    setPicked(picked === null ? chair : null);
    if (picked === null) return;
    setSeats(seats.with(picked, seats[chair] ?? null).with(chair, seats[picked] ?? null));
  };
  return (
    <>
      <p>Tap two people to swap their chairs. Partners face each other.</p>
      <div class="chairs">
        {seats.map((player, chair) => (
          <button key={chair} aria-pressed={picked === chair} onClick={pick(chair)}>
            <small>
              <Badge side={sideOf(chair + 1)} /> Seat {chair + 1}
            </small>
            {names(player)}
          </button>
        ))}
      </div>
      <WriteButton primary write={(id) => client.changeChairs(at, { id, seats })} then={onDone}>
        Save the chairs
      </WriteButton>
    </>
  );
}
