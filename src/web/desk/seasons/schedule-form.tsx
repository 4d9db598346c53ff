import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Models } from '../../../client/index.js';
import { useRead } from '../../ui/cache.js';
import { ErrorNotice, Warnings } from '../../ui/errors.js';
import { Choice, type Entries, Field, type Options, TextField, Tick } from '../../ui/form.js';
import { counted, dayAmong, nameOf, namesOf, say } from '../../ui/words.js';
import { WriteForm } from '../../ui/write-form.js';
import { askingFirst } from '../asking-first.js';
import type { Year } from '../calendar/use-year.js';
import type { SeasonProps } from '../context.js';
import { todayIn } from '../days.js';
import {
  MONTHS,
  type Pattern,
  REPEATS,
  WEEKDAYS,
  monthName,
  patternOf,
  repeatWords,
  ruleOf,
} from './patterns.js';

type Schedule = Models['Schedule'];

interface Props extends SeasonProps, Pick<Year, 'nights' | 'players'> {
  /** Without one, it makes one. */
  readonly schedule?: Schedule;
  readonly onDone: () => Promise<void>;
}

const USUAL: Pattern = { repeats: 'FREQ=MONTHLY;BYDAY=2*', weekday: 'TU', monthsOff: [] };

export function ScheduleForm(props: Props): JSX.Element {
  const { client, club, season, schedule, nights, players, onDone } = props;
  const pattern = schedule ? patternOf(schedule.rrule) : USUAL;
  const [entries, setEntries] = useState<Entries>();
  const [hosts, setHosts] = useState<readonly string[]>(schedule?.hosts ?? []);
  const today = todayIn(club);
  const begins = schedule?.firstAt.slice(0, 10) ?? season.startsOn;

  const send = (
    given: Entries,
    { id, dryRun }: { id?: string; dryRun?: boolean },
  ): Promise<Models['ScheduleWithNights']> =>
    schedule
      ? client.changeSchedule(
          { schedule: schedule.id, dryRun },
          changesIn(given, hosts, schedule, nights),
        )
      : client.makeSchedule({ season: season.id, dryRun }, { id, ...scheduleIn(given, hosts) });
  const preview = useRead({
    name: 'schedulePreview',
    of: {
      schedule: schedule?.id,
      wanted: entries && { ...scheduleIn(entries, hosts), location: null },
    },
    load: async () =>
      entries?.text('from') && entries.text('firstAt') ? send(entries, { dryRun: true }) : null,
  });

  const weekday = entries?.text('weekday') ?? USUAL.weekday;
  const repeats: Options = Object.keys(REPEATS).map((each) => [each, repeatWords(each, weekday)]);
  return (
    <WriteForm
      submit={schedule ? 'Save the changes' : 'Put these in the calendar'}
      edits={schedule !== undefined}
      write={(given, id) => askingFirst(id, (dryRun) => send(given, { id, dryRun }))}
      then={onDone}
      onEdit={setEntries}
    >
      <div class="fields">
        <Choice
          name="weekday"
          label="Day of the week"
          options={Object.entries(WEEKDAYS)}
          value={pattern?.weekday}
        />
        <Choice
          name="rrule"
          label="How often"
          optional
          options={pattern ? repeats : [['', 'As it is now'], ...repeats]}
          value={pattern?.repeats}
        />
        <TextField
          label="Starting at"
          name="firstAt"
          type="time"
          value={schedule?.firstAt.slice(11, 16) ?? '19:00'}
          required
        />
        <TextField
          label="Minutes it lasts"
          name="minutes"
          type="number"
          value={schedule ? schedule.minutes : 180}
        />
        <TextField
          label={schedule ? say('Change the nights from') : 'From'}
          name="from"
          type="date"
          value={begins < today && today <= season.endsOn ? today : begins}
          required
        />
        <TextField
          label="Until"
          name="endsOn"
          type="date"
          value={schedule?.endsOn ?? season.endsOn}
          required
        />
      </div>
      <details open={!!pattern?.monthsOff.length}>
        <summary>Months off</summary>
        <div class="months">
          {MONTHS.map((month) => (
            <Tick
              key={month}
              name="monthsOff"
              value={String(month)}
              checked={pattern?.monthsOff.includes(month) ?? false}
            >
              {monthName(month)}
            </Tick>
          ))}
        </div>
      </details>
      <Hosts players={players} hosts={hosts} onChange={setHosts} />
      <TextField
        label="Place"
        hint="Leave it empty if you meet at each host's home."
        name="location"
        value={schedule?.location}
      />
      {preview.error ? (
        <ErrorNotice error={preview.error} still />
      ) : (
        preview.value && <Dates nights={preview.value.nights} players={players} />
      )}
      {!preview.error && <Warnings warnings={preview.value?.warnings} />}
    </WriteForm>
  );
}

function scheduleIn(
  { text, number, all }: Entries,
  hosts: readonly string[],
): Models['NewSchedule'] {
  return {
    rrule: ruleOf({
      repeats: text('rrule'),
      weekday: text('weekday'),
      monthsOff: all('monthsOff').map(Number),
    }),
    firstAt: `${text('from')}T${text('firstAt')}`,
    endsOn: text('endsOn'),
    minutes: number('minutes') ?? null,
    location: text('location') || null,
    hosts: [...hosts],
  };
}

function changesIn(
  entries: Entries,
  hosts: readonly string[],
  schedule: Schedule,
  nights: Year['nights'],
): Models['ScheduleChanges'] {
  const { text, changed, changes } = entries;
  const { rrule, firstAt, endsOn, minutes, location } = scheduleIn(entries, hosts);
  const from = text('from');
  const newRule = text('rrule') !== '' && rrule !== schedule.rrule;
  // "Every other week" counts from firstAt, so a new time alone is put on a night that there is.
  const next = nights.find(
    ({ scheduleId, startsAt }) => scheduleId === schedule.id && startsAt >= from,
  );
  const sameDays = `${next?.startsAt.slice(0, 10) ?? from}T${text('firstAt')}`;
  return {
    from,
    ...changes({ endsOn, minutes, location }),
    ...(changed('firstAt') && { firstAt: sameDays }),
    ...(newRule && { rrule, firstAt }),
    ...(hosts.join() !== schedule.hosts.join() && { hosts: [...hosts] }),
  };
}

interface HostsProps extends Pick<Year, 'players'> {
  readonly hosts: readonly string[];
  readonly onChange: (hosts: readonly string[]) => void;
}

function Hosts({ players, hosts, onChange }: HostsProps): JSX.Element {
  const names = namesOf(players);
  const others = players
    .filter(({ id, active, name }) => active && name !== null && !hosts.includes(id))
    .sort((one, other) => nameOf(one).localeCompare(nameOf(other)));
  const members = others.filter(({ substitute }) => !substitute).map(({ id }) => id);
  return (
    <fieldset class="stack">
      <legend>Hosts, in turn</legend>
      <input type="hidden" name="hosts" value={hosts.join()} />
      <div class="inline">
        <Field label="Add a host">
          <select
            value=""
            onChange={({ currentTarget }) => {
              onChange([...hosts, currentTarget.value]);
            }}
          >
            <option value="">Choose…</option>
            {others.map((player) => (
              <option key={player.id} value={player.id}>
                {nameOf(player)}
              </option>
            ))}
          </select>
        </Field>
        <button
          type="button"
          disabled={members.length === 0}
          onClick={() => {
            onChange([...hosts, ...members]);
          }}
        >
          Add all members
        </button>
      </div>
      <ol class="chips">
        {hosts.map((id, index) => (
          <li key={`${index} ${id}`}>
            <button
              type="button"
              aria-label={`${index + 1}. ${names(id)}: take her off`}
              onClick={() => {
                onChange(hosts.toSpliced(index, 1));
              }}
            >
              {index + 1}. {names(id)} ✕
            </button>
          </li>
        ))}
      </ol>
    </fieldset>
  );
}

function Dates({ nights, players }: Pick<Year, 'nights' | 'players'>): JSX.Element {
  const names = namesOf(players);
  const held = nights.filter(({ status }) => status !== 'cancelled');
  const dayOf = dayAmong(held);
  return (
    <div class="stack">
      <h3 aria-live="polite">That makes {counted(held.length, 'night')}</h3>
      <ul class="dates">
        {held.map(({ startsAt, hostId }) => (
          <li key={startsAt}>
            <b>{dayOf(startsAt)}</b>
            {hostId && <small>{names(hostId)}</small>}
          </li>
        ))}
      </ul>
    </div>
  );
}
