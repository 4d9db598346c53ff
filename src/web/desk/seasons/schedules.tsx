import type { JSX } from 'preact';
import { readAll, useReads } from '../../ui/cache.js';
import { DialogButton } from '../../ui/dialog.js';
import { Loading } from '../../ui/loading-screen.js';
import { counted, say } from '../../ui/words.js';
import { NightList } from '../calendar/night-list.js';
import type { SeasonProps } from '../context.js';
import { dateWords } from '../days.js';
import { ruleWords } from './patterns.js';
import { ScheduleForm } from './schedule-form.js';

export function Schedules(at: SeasonProps): JSX.Element {
  const { client, club, season } = at;
  const { value, error, refresh } = useReads([
    readAll(client, 'listSchedules', { season: season.id }),
    readAll(client, 'listNights', { season: season.id }),
    readAll(client, 'listPlayers', { club: club.id }),
  ]);
  if (!value) return <Loading error={error} />;

  const [schedules, nights, players] = value;
  const form = { ...at, nights, players };
  return (
    <>
      {schedules.length === 0 ? (
        <section class="card">
          <h2>When do you play?</h2>
          <ScheduleForm
            {...form}
            onDone={() =>
              refresh().then(() => {
                scrollTo(0, 0);
              })
            }
          />
        </section>
      ) : (
        <section class="card">
          <h2>{say('Regular nights')}</h2>
          <ul class="entries">
            {schedules.map((schedule) => (
              <li key={schedule.id}>
                <span>
                  <b>{ruleWords(schedule.rrule)}</b>
                  <small>Until {dateWords(schedule.endsOn)}</small>
                </span>
                <DialogButton words="Change or end" title={say('Change the regular nights')}>
                  {(close) => (
                    <ScheduleForm
                      {...form}
                      schedule={schedule}
                      onDone={() => refresh().then(close)}
                    />
                  )}
                </DialogButton>
              </li>
            ))}
          </ul>
          <DialogButton words={say('Add more regular nights')}>
            {(close) => <ScheduleForm {...form} onDone={() => refresh().then(close)} />}
          </DialogButton>
        </section>
      )}
      {nights.length > 0 && (
        <section class="card">
          <h2>{counted(nights.filter(({ status }) => status !== 'cancelled').length, 'night')}</h2>
          <NightList nights={nights} players={players} />
        </section>
      )}
    </>
  );
}
