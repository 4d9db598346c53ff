import type { JSX } from 'preact';
import { everyItem } from '../../../client/index.js';
import { type Entries, TextField } from '../../ui/form.js';
import { WriteForm } from '../../ui/write-form.js';
import type { SeasonProps } from '../context.js';

export function SeasonDetails({ client, season, onChanged }: SeasonProps): JSX.Element {
  const at = { season: season.id };
  const save = async ({ text, changes }: Entries): Promise<void> => {
    const endsOn = text('endsOn');
    await client.changeSeason(
      at,
      changes({ name: text('name'), startsOn: text('startsOn'), endsOn }),
    );
    if (endsOn <= season.endsOn) return;
    for (const schedule of await everyItem(client.listSchedules, at)) {
      if (schedule.endsOn === season.endsOn)
        await client.changeSchedule({ schedule: schedule.id }, { endsOn });
    }
  };
  return (
    <section class="card">
      <h2>Name and dates</h2>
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
      </WriteForm>
    </section>
  );
}
