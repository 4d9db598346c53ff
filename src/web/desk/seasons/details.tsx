import type { JSX } from 'preact';
import { everyItem } from '../../../client/index.js';
import { WriteButton } from '../../ui/actions.js';
import { alreadyGone } from '../../ui/errors.js';
import { type Entries, TextField, Tick } from '../../ui/form.js';
import { goTo } from '../../ui/router.js';
import { say } from '../../ui/words.js';
import { WriteForm } from '../../ui/write-form.js';
import { askingFirst } from '../asking-first.js';
import type { SeasonProps } from '../context.js';
import { ReminderFields } from './reminders.js';

export function SeasonDetails({ client, season, onChanged }: SeasonProps): JSX.Element {
  const at = { season: season.id };
  const save = async ({ text, all, ticked, changes }: Entries, id: string): Promise<void> => {
    const endsOn = text('endsOn');
    const changed = changes({
      name: text('name'),
      startsOn: text('startsOn'),
      endsOn,
      reminders: all('reminders').map(Number),
      hostsRunNights: ticked('hostsRunNights'),
      membersKeepScore: ticked('membersKeepScore'),
    });
    await askingFirst(id, (dryRun) => client.changeSeason({ ...at, dryRun }, changed));
    if (endsOn <= season.endsOn) return;
    for (const schedule of await everyItem(client.listSchedules, at)) {
      if (schedule.endsOn !== season.endsOn) continue;
      await askingFirst(id + schedule.id, (dryRun) =>
        client.changeSchedule({ schedule: schedule.id, dryRun }, { endsOn }),
      );
    }
  };
  return (
    <>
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
              hint={say(
                'Make it later, and the regular nights run on. Make it earlier, and later nights are cancelled.',
              )}
              name="endsOn"
              type="date"
              value={season.endsOn}
              required
            />
          </div>
          <ReminderFields reminders={season.reminders ?? []} />
          <fieldset class="stack">
            <legend>When you are not there</legend>
            <Tick name="hostsRunNights" checked={season.hostsRunNights ?? false}>
              {say('The host may run her night from her own page')}
            </Tick>
            <Tick name="membersKeepScore" checked={season.membersKeepScore ?? false}>
              Members may keep their table's score, or enter their own card
            </Tick>
          </fieldset>
        </WriteForm>
      </section>
      <WriteButton
        ask={say`Delete ${season.name}, with all its nights and their answers? This cannot be undone.`}
        write={() => client.deleteSeason(at).catch(alreadyGone)}
        then={() => {
          goTo('/desk/seasons');
        }}
      >
        Delete this season
      </WriteButton>
    </>
  );
}
