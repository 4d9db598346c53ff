import type { JSX } from 'preact';
import { useAction } from '../ui/actions.js';
import { ErrorNotice } from '../ui/errors.js';
import { dayOf, nameOf, whenIs } from '../ui/words.js';
import type { MemberProps } from './use-member.js';

/** The seats that she could take, on any night. */
export function OpenSeats({ client, me, occasions, refresh }: MemberProps): JSX.Element | null {
  // One action for all the seats, so that "someone was quicker" is still shown when the seat has gone.
  const { run, busy, error } = useAction();
  const seats = occasions
    .filter(({ night, plan }) => night.status !== 'cancelled' && !plan.coming)
    .filter(({ plan }) => !plan.wantsSubstitute && !plan.substitute)
    .flatMap(({ night, plan }) => plan.openSeats.map((seat) => ({ night, seat })));
  const taken = occasions.flatMap(({ night, plan }) =>
    plan.substituteFor && night.status !== 'cancelled' ? { night, seat: plan.substituteFor } : [],
  );
  if (seats.length + taken.length === 0 && !me.substitute && !error) return null;

  const take = (night: string, player: string) => () => {
    run((id) => client.takeOpenSeat({ night, player }, { id, substituteId: me.id }), refresh);
  };
  return (
    <section class="card" aria-labelledby="open-seats">
      <h2 id="open-seats">Open seats</h2>
      <ErrorNotice error={error} />
      <div role="status">
        {taken.map(({ night, seat }) => (
          <p key={night.id}>
            ✓ You have the seat of <bdi>{nameOf(seat)}</bdi> on {dayOf(night.startsAt)}.
          </p>
        ))}
        {seats.length + taken.length === 0 && <p>No seat is open just now.</p>}
      </div>
      {seats.length > 0 && (
        <ul class="entries">
          {seats.map(({ night, seat }) => (
            <li key={night.id + seat.playerId}>
              <span>
                <b>{whenIs(night.startsAt)}</b>
                <small>
                  For <bdi>{nameOf(seat)}</bdi>
                  {night.location && `, at ${night.location}`}
                </small>
              </span>
              <button
                class="primary"
                aria-busy={busy}
                aria-label={`Take the seat of ${nameOf(seat)} on ${dayOf(night.startsAt)}`}
                onClick={take(night.id, seat.playerId)}
              >
                Take the seat
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
