import type { JSX } from 'preact';
import { Tick } from '../../ui/form.js';
import { counted } from '../../ui/words.js';

// Both are in hours.
const USUAL = [336, 168, 72, 48, 24, 4];
export const PROPOSED_REMINDERS = [168, 48];

export function ReminderFields({ reminders }: { reminders: readonly number[] }): JSX.Element {
  return (
    <fieldset class="stack">
      <legend>Remind those who have not answered</legend>
      <div class="roster">
        {[...new Set([...USUAL, ...reminders])].map((hours) => (
          <Tick
            key={hours}
            name="reminders"
            value={String(hours)}
            checked={reminders.includes(hours)}
          >
            {hours % 24 === 0 ? counted(hours / 24, 'day') : counted(hours, 'hour')} before
          </Tick>
        ))}
      </div>
      <small>
        Reminders go by mail, if this server sends any.{' '}
        <a href="/desk/club/mail">See whether it does</a>.
      </small>
    </fieldset>
  );
}
