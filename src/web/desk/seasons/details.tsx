import type { JSX } from 'preact';
import { everyItem } from '../../../client/index.js';
import { type Entries, TextField, Tick } from '../../ui/form.js';
import { counted } from '../../ui/words.js';
import { WriteForm } from '../../ui/write-form.js';
import type { SeasonProps } from '../context.js';

/** In hours. */
const USUAL_REMINDERS = [336, 168, 72, 48, 24, 4];

export function SeasonDetails({ client, season, onChanged }: SeasonProps): JSX.Element {
  const { reminders = [] } = season;
  const at = { season: season.id };
  const save = async ({ text, all, changes }: Entries): Promise<void> => {
    const endsOn = text('endsOn');
    await client.changeSeason(
      at,
      changes({
        name: text('name'),
        startsOn: text('startsOn'),
        endsOn,
        reminders: all('reminders').map(Number),
      }),
    );
    if (endsOn <= season.endsOn) return;
    for (const schedule of await everyItem(client.listSchedules, at)) {
      if (schedule.endsOn === season.endsOn)
        await client.changeSchedule({ schedule: schedule.id }, { endsOn });
    }
  };
  return (
    <section class="card">
      <WriteForm submit="Save" edits write={save} then={onChanged}>
        <TextField label="Name" name="name" value={season.name} required />
        <div class="fields">
          <TextField
            label="First day"
            name="startsOn"
            type="date"
            value={season.startsOn}
            required
          />
          <TextField
            label="Last day"
            hint="If you make it later, the regular nights run on to it."
            name="endsOn"
            type="date"
            value={season.endsOn}
            required
          />
        </div>
        <fieldset class="stack">
          <legend>Remind those who have not answered</legend>
          <div class="roster">
            {[...new Set([...USUAL_REMINDERS, ...reminders])].map((hours) => (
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
      </WriteForm>
    </section>
  );
}
