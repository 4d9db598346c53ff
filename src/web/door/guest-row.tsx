import type { JSX } from 'preact';
import type { Scene } from '../../client/index.js';
import type { GamePages } from '../games/definition.js';
import { DialogButton } from '../ui/dialog.js';
import { Choice } from '../ui/form.js';
import { money } from '../ui/money.js';
import { EntryButton, useSender } from '../ui/outbox.js';
import { nameOf, namesOf } from '../ui/words.js';
import { WriteForm } from '../ui/write-form.js';
import type { Guest, Guests } from './use-guests.js';

interface Props {
  readonly scene: Scene;
  readonly seating: GamePages['seating'];
  readonly guests: Guests;
  readonly guest: Guest;
  readonly isSeated: boolean;
  readonly currency: string;
}

/** A row keeps its size and its buttons their places, whatever another volunteer ticks. */
export function GuestRow(props: Props): JSX.Element {
  const { scene, seating, guests, guest, isSeated } = props;
  const { status, id: night } = scene.night;
  const name = nameOf(guest);
  const place = seating?.placeOf(scene, guest.id);
  const friend = guest.sitsWith && `With ${namesOf(guests.all ?? [])(guest.sitsWith)}`;
  const rest = creditWords(guest, props.currency);
  const toggle = (words: string, on: boolean, set: Guests['setPaid']): JSX.Element => (
    <button
      aria-label={`${words}: ${name}`}
      aria-pressed={on}
      onClick={() => {
        set(guest, !on);
      }}
    >
      {on && '✓ '}
      {words}
    </button>
  );
  return (
    <li>
      <p>
        <b dir="auto">{name}</b>
        <span class={place ? 'her-table' : ''}>{rest + (place ?? friend ?? guest.booking)}</span>
      </p>
      {toggle('Here', guest.here, guests.setHere)}
      {toggle('Paid', guest.paid, guests.setPaid)}
      {seating && guest.here && status === 'scheduled' && (
        <DialogButton
          words="Sit with"
          label={`Sit with a friend: ${name}`}
          title={`${name} sits with`}
        >
          {(close) => <Friend {...props} onSaved={close} />}
        </DialogButton>
      )}
      {seating && guest.here && status === 'playing' && !isSeated && (
        <EntryButton
          label={`Seat her: ${name}`}
          draft={seating.seatLatecomer(night, guest.id, name)}
        >
          Seat her
        </EntryButton>
      )}
    </li>
  );
}

function creditWords({ toPay, paid }: Guest, currency: string): string {
  if (toPay === 0) return 'Her credit pays. ';
  return toPay === undefined || paid ? '' : `Pays ${money(toPay, currency)}. `;
}

function Friend({ scene, guests, guest, onSaved }: Props & { onSaved: () => void }): JSX.Element {
  const { submit } = useSender();
  const others = (guests.all ?? []).filter(
    ({ id, active, here }) => id !== guest.id && (active || here),
  );
  return (
    <WriteForm
      edits
      submit="Save"
      write={({ text }) =>
        submit({
          label: `the friend of ${nameOf(guest)}`,
          subject: guest.id,
          operation: 'markArrived',
          parameters: { night: scene.night.id, player: guest.id },
          body: { sitsWith: text('sitsWith') || null },
        })
      }
      then={onSaved}
    >
      <Choice
        optional
        name="sitsWith"
        label="Friend"
        hint="For the first round. Friends who name the same person sit together, up to a full table."
        value={guest.sitsWith}
        options={[['', 'Anyone'], ...others.map((other) => [other.id, nameOf(other)] as const)]}
      />
    </WriteForm>
  );
}
