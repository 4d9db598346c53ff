import type { JSX } from 'preact';
import type { Models } from '../../../client/index.js';
import { gameOf } from '../../games/list.js';
import { playsForMoney } from '../../money/money-in-use.js';
import { WriteButton } from '../../ui/actions.js';
import { read, readAll, useReads } from '../../ui/cache.js';
import { Choice, type Entries, Field, TextField, Tick } from '../../ui/form.js';
import { Loading } from '../../ui/loading-screen.js';
import { Downloads } from '../../ui/sharing.js';
import { nameOf, say, whenIs } from '../../ui/words.js';
import { WriteForm } from '../../ui/write-form.js';
import { askingFirst } from '../asking-first.js';
import { type NightTabProps, nightAddress } from '../context.js';
import { Reminders } from '../mail.js';
import { RuleFields, rulesIn, rulesInFull } from '../seasons/house-rules.js';

export function NightDetails({ client, club, night, onChanged }: NightTabProps): JSX.Element {
  const { value, error } = useReads([
    read(client, 'readSeason', { season: night.seasonId }),
    readAll(client, 'listPlayers', { club: club.id }),
  ]);
  if (!value) return <Loading error={error} />;

  const [season, players] = value;
  const { houseRules, nightFiles } = gameOf(night.game);
  const change = (changes: Models['NightChanges']): Promise<unknown> =>
    client.changeNight({ night: night.id }, changes);
  const changeDate = (changes: Models['NightChanges'], id: string): Promise<unknown> =>
    askingFirst(id, (dryRun) => client.changeNight({ night: night.id, dryRun }, changes));
  const hosts = players
    .filter(({ id, active, name }) => (active && name !== null) || id === night.hostId)
    .map((player) => [player.id, nameOf(player)] as const)
    .sort(([, one], [, other]) => one.localeCompare(other));

  return (
    <>
      <section class="card">
        <h2>When and where</h2>
        <WriteForm
          submit="Save"
          edits
          write={(entries, id) => changeDate(changesIn(entries), id)}
          then={onChanged}
        >
          <div class="fields">
            <TextField
              label="Starts"
              hint="If you move it, the answers move with it."
              name="startsAt"
              type="datetime-local"
              value={night.startsAt.slice(0, 16)}
              required
            />
            <TextField
              label="Ends"
              name="endsAt"
              type="datetime-local"
              value={night.endsAt?.slice(0, 16)}
            />
            <Choice
              name="hostId"
              label="Host"
              optional
              options={[['', 'Nobody'], ...hosts]}
              value={night.hostId ?? ''}
            />
            <TextField
              label="Place"
              hint="Leave it empty for the host's own address."
              name="location"
              value={night.ownLocation}
            />
            <TextField
              label="Title"
              hint="Such as Pyjama night."
              name="title"
              value={night.title}
            />
            <TextField
              label="Most people it can take"
              hint="More join a waiting list. Leave it empty for no limit."
              name="capacity"
              type="number"
              value={night.capacity}
            />
            <Field label="Notes for the members">
              <textarea name="notes" rows={3} defaultValue={night.notes ?? ''} />
            </Field>
            <Tick name="counted" checked={night.counted}>
              It counts in the standings
            </Tick>
          </div>
        </WriteForm>
      </section>
      {night.status === 'scheduled' && (
        <>
          <details class="card">
            <summary>{say('House rules for this night only')}</summary>
            <WriteForm
              submit="Save the rules"
              edits
              write={(entries) =>
                change({ rules: rulesIn(entries, houseRules, rulesInFull(season)) })
              }
              then={onChanged}
            >
              <RuleFields houseRules={houseRules} values={night.rules} />
            </WriteForm>
          </details>
          <WriteButton
            ask={say`Cancel the night of ${whenIs(night.startsAt)}? You can put it back on.`}
            write={() => change({ cancelled: true })}
            then={onChanged}
          >
            {say('Cancel this night')}
          </WriteButton>
        </>
      )}
      {!playsForMoney(night) && (
        <a href={nightAddress(night.id, 'money')}>
          {say('A buy-in or prizes for this night only')}
        </a>
      )}
      {night.status === 'finished' && <Reminders client={client} club={club} night={night} />}
      {night.status === 'finished' && nightFiles && (
        <section class="card">
          <h2>Downloads</h2>
          {nightFiles(client, night.id).map((file) => (
            <Downloads key={file.title} {...file} />
          ))}
        </section>
      )}
      {night.status === 'cancelled' && (
        <WriteButton primary write={(id) => changeDate({ cancelled: false }, id)} then={onChanged}>
          {say('Put this night back on')}
        </WriteButton>
      )}
    </>
  );
}

function changesIn({ text, number, ticked, changes }: Entries): Models['NightChanges'] {
  return changes({
    startsAt: text('startsAt'),
    endsAt: text('endsAt') || null,
    hostId: text('hostId') || null,
    location: text('location') || null,
    title: text('title') || null,
    notes: text('notes') || null,
    capacity: number('capacity') ?? null,
    counted: ticked('counted'),
  });
}
