import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Models } from '../../client/index.js';
import { read, useRead } from '../ui/cache.js';
import { Loading } from '../ui/loading-screen.js';
import { dateOf, say } from '../ui/words.js';
import { Attention } from './calendar/attention.js';
import { NewNight } from './calendar/new-night.js';
import { NightList } from './calendar/night-list.js';
import { type Year, useYear } from './calendar/use-year.js';
import { type DeskProps, nightAddress, seasonAddress } from './context.js';
import { todayIn } from './days.js';
import { FailedMail } from './mail.js';
import { begunIn } from './night/pasted-players.js';

const SOONEST = 3;

export function Home(at: DeskProps): JSX.Element {
  const { value: year, error } = useYear(at);
  const [begun] = useState(() => begunIn(at.club).read());
  if (!year) return <Loading error={error} />;

  const today = todayIn(at.club);
  const playing = year.nights.filter(({ status }) => status === 'playing');
  const coming = year.nights.filter(
    (night) => night.status === 'scheduled' && night.startsAt >= today,
  );
  const near = [...playing, ...coming.slice(0, SOONEST)];
  const last = year.nights.findLast(({ status }) => status === 'finished');
  const isEmpty = year.nights.length === 0;
  const made = year.nights.find(({ id }) => id === begun?.nightId);
  const cutShort = begun?.day === today &&
    (!made || made.status === 'scheduled') && { begun, made };
  const others = near.filter((night) => !cutShort || night !== made);
  const isFirst = isEmpty || cutShort;
  const playTonight = !others.some(({ startsAt }) => startsAt.startsWith(today)) && (
    <section class="card">
      <h2>Play tonight</h2>
      {cutShort && <p class="notice">This was cut short. Press Play tonight to go on.</p>}
      <NewNight {...at} seasons={year.seasons} tonight={{ roster: year.players, ...cutShort }} />
    </section>
  );

  return (
    <>
      <h1>{isEmpty ? 'Welcome' : 'What is next'}</h1>
      <FailedMail {...at} />
      <Attention {...at} />
      {isFirst && playTonight}
      {near.length > 0 && (
        <section class="card">
          <h2>Now and next</h2>
          <NightList nights={near} players={year.players} />
          {coming[0] && <Turnout {...at} night={coming[0]} />}
        </section>
      )}
      {(coming.length === 0 || year.players.length < 2) && playing.length === 0 && (
        <FirstSteps {...at} year={year} today={today} planned={coming.length > 0} />
      )}
      {last && (
        <section class="card">
          <h2>Last time</h2>
          <NightList nights={[last]} players={year.players} />
        </section>
      )}
      {!isFirst && playTonight}
    </>
  );
}

function Turnout({ client, night }: DeskProps & { night: Models['Night'] }): JSX.Element | null {
  const { value } = useRead(read(client, 'readAttendance', { night: night.id }));
  if (!value) return null;
  const { count, unanswered } = value;
  return (
    <p>
      For {dateOf(night.startsAt)}: {count} coming
      {unanswered.length > 0 && `, and ${unanswered.length} still to answer`}.{' '}
      <a href={nightAddress(night.id, 'answers')}>See who</a>
    </p>
  );
}

function FirstSteps({
  client,
  year,
  today,
  planned,
}: DeskProps & {
  year: Year;
  today: string;
  planned: boolean;
}): JSX.Element {
  const season = year.seasons.findLast(({ endsOn }) => endsOn >= today);
  const { value: options } = useRead(read(client, 'readSignInOptions', {}));
  const signingIn = {
    done: year.players.some(({ organiser, email }) => organiser && email),
    address: '/desk/players',
    words: 'Name the organisers',
    hint: 'Add yourself with your email, and tick yourself there. Then a lost key does not lock you out.',
  };
  const steps = [
    {
      // Someone who has started a club by signing up is its first player.
      done: year.players.length > 1,
      address: '/desk/players',
      words: 'Add your players',
      hint: 'Type their names, bring in your spreadsheet, or send them a link to join.',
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
      words: say('Plan its nights'),
      hint: 'Such as every second Tuesday, with the hosts taking turns.',
    },
    ...(options?.byMail ? [signingIn] : []),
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
