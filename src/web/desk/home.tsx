import type { JSX } from 'preact';
import { Loading } from '../ui/loading-screen.js';
import { Attention } from './calendar/attention.js';
import { NewNight } from './calendar/new-night.js';
import { NightList } from './calendar/night-list.js';
import { type Year, useYear } from './calendar/use-year.js';
import { type DeskProps, seasonAddress } from './context.js';
import { todayIn } from './days.js';
import { FailedMail } from './mail.js';

const SOONEST = 3;

export function Home(at: DeskProps): JSX.Element {
  const { value: year, error } = useYear(at);
  if (!year) return <Loading error={error} />;

  const today = todayIn(at.club);
  const playing = year.nights.filter(({ status }) => status === 'playing');
  const coming = year.nights.filter(
    (night) => night.status === 'scheduled' && night.startsAt >= today,
  );
  const near = [...playing, ...coming.slice(0, SOONEST)];
  const last = year.nights.findLast(({ status }) => status === 'finished');

  return (
    <>
      <h1>{year.nights.length === 0 ? 'Welcome' : 'Which night?'}</h1>
      <FailedMail {...at} />
      <Attention {...at} />
      {near.length > 0 && (
        <section class="card">
          <h2>Now and next</h2>
          <NightList nights={near} players={year.players} />
        </section>
      )}
      {(coming.length === 0 || year.players.length === 0) && playing.length === 0 && (
        <FirstSteps year={year} today={today} planned={coming.length > 0} />
      )}
      {last && (
        <section class="card">
          <h2>Last time</h2>
          <NightList nights={[last]} players={year.players} />
        </section>
      )}
      {!near.some(({ startsAt }) => startsAt.startsWith(today)) && (
        <section class="card">
          <h2>Play tonight</h2>
          <p>No need to set anything up first: you can type in the players as they arrive.</p>
          <NewNight {...at} seasons={year.seasons} tonight />
        </section>
      )}
    </>
  );
}

function FirstSteps({
  year,
  today,
  planned,
}: {
  year: Year;
  today: string;
  planned: boolean;
}): JSX.Element {
  const season = year.seasons.findLast(({ endsOn }) => endsOn >= today);
  const steps = [
    {
      done: year.players.length > 0,
      address: '/desk/players',
      words: 'Add your players',
      hint: 'Type their names, or bring in your spreadsheet.',
    },
    {
      done: season !== undefined,
      address: '/desk/seasons',
      words: 'Make a season',
      hint: 'It holds your house rules, the reminders and the standings.',
    },
    {
      done: planned,
      address: season ? seasonAddress(season.id) : '/desk/seasons',
      words: 'Plan its nights',
      hint: 'Such as every second Tuesday, with the hosts taking turns.',
    },
  ];
  return (
    <section class="card">
      <h2>Set up your year</h2>
      <ol class="steps">
        {steps.map(({ done, address, words, hint }, index) => (
          <li key={words} class={done ? 'done' : ''}>
            <b role="img" aria-label={done ? 'Done' : 'To do'}>
              {done ? '✓' : index + 1}
            </b>
            <span>
              <a href={address}>{words}</a>
              <small>{hint}</small>
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
