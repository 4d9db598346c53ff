import type { JSX } from 'preact';
import type { Seats } from '../../../../client/index.js';
import { Field } from '../../../ui/form.js';
import type { Names } from '../../../ui/words.js';

interface Props {
  readonly seats: Seats;
  readonly names: Names;
  readonly seat: number;
  readonly onSeat: (seat: number) => void;
}

export function FirstSeat({ seats, names, seat, onSeat }: Props): JSX.Element {
  return (
    <Field label="First to roll">
      <select
        value={seat}
        onChange={(event) => {
          onSeat(Number(event.currentTarget.value));
        }}
      >
        {seats.map((player, index) => (
          <option key={index} value={index + 1}>
            {names(player)}
          </option>
        ))}
      </select>
    </Field>
  );
}
