import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Models } from '../../client/index.js';
import { WriteButton } from '../ui/actions.js';
import { type Read, read, readAll, useRead, useReads } from '../ui/cache.js';
import { ErrorNotice } from '../ui/errors.js';
import { Loading } from '../ui/loading-screen.js';
import { Copyable } from '../ui/sharing.js';
import { counted, dayOf, listed, nameOf, say } from '../ui/words.js';
import type { DeskProps, NightProps } from './context.js';

type Mailing = Models['Mailing'];

export const KIND_WORDS: Record<Models['Mail']['kind'], string> = {
  invitation: 'Invitation',
  reminder: 'Reminder',
  'open-seat': 'An open seat',
  'seat-filled': 'A filled seat',
  'night-changed': 'A change of plan',
  'waiting-list': 'The waiting list',
  results: 'Results',
};

export const NO_MAIL = 'This server sends no mail. Whoever runs it can switch that on.';
/** Mail that goes or fails is no event of the club's, so no feed tells of it. */
const EVERY_MS = 5000;
const LATEST = 50;

export function useMailSummary({ client, club }: DeskProps): Read<Models['MailSummary']> {
  return useRead(read(client, 'readMailSummary', { club: club.id }));
}

export function Mail({ client, club }: DeskProps): JSX.Element {
  const at = { club: club.id };
  const { value, error, refresh } = useReads(
    [
      read(client, 'readMailSummary', at),
      read(client, 'listMail', { ...at, status: 'failed', limit: LATEST }),
      read(client, 'listMail', { ...at, status: 'waiting', limit: LATEST }),
    ],
    EVERY_MS,
  );
  if (!value) return <Loading error={error} />;

  const [{ enabled, paused, sentToday, dailyLimit, waiting, failed }, ...lists] = value;
  const unsent = lists.flatMap(({ items }) => items);
  return (
    <section class="card">
      <h2>Mail</h2>
      <p role="status">
        {enabled
          ? `${sentToday} sent in the last day, of the ${dailyLimit} allowed. ${waiting} waiting, ${failed} failed.`
          : say`${NO_MAIL} Until then, each night's Answers has its messages ready to paste, and each player's page has her link.`}
      </p>
      {paused && (
        <p class="notice">
          No mail goes just now. {paused} Tell whoever runs this server. The mail is kept, and goes
          by itself when that is put right.
        </p>
      )}
      <ul class="entries">
        {unsent.map(({ id, name, playerId, kind, status, problem, queuedAt }) => (
          <li key={id}>
            <span>
              {playerId ? <a href={`/desk/players/${playerId}`}>{name}</a> : nameOf({ name })}
              <small>
                {[KIND_WORDS[kind], dayOf(queuedAt), problem].filter(Boolean).join(' · ')}
              </small>
            </span>
            <b class="state">{status === 'failed' ? 'Failed' : 'Waiting'}</b>
          </li>
        ))}
      </ul>
      {enabled && unsent.length > 0 && (
        <>
          <p>If an address is wrong, mend it on her page first.</p>
          <WriteButton write={(id) => client.retryMail(at, { id })} then={refresh}>
            Try these again
          </WriteButton>
        </>
      )}
    </section>
  );
}

/** On the home screen, since nobody goes looking for mail that failed. */
export function FailedMail(at: DeskProps): JSX.Element | null {
  const { value: summary } = useMailSummary(at);
  const unsent = summary ? summary.failed + (summary.paused ? summary.waiting : 0) : 0;
  if (unsent === 0) return null;
  return (
    <p class="notice">
      <a href="/desk/club/mail">{counted(unsent, 'message')} could not be mailed</a>
    </p>
  );
}

export function Mailed({ mailing: { mailed, notMailed } }: { mailing: Mailing }): JSX.Element {
  return (
    <p class="notice" role="status">
      Mail is on its way to {counted(mailed.length, 'person', 'people')}.{' '}
      {notMailed.length > 0 &&
        `Tell ${listed(notMailed.map(nameOf))} yourself: no email, or asked for none.`}
    </p>
  );
}

export function Reminders({
  turnout,
  ...at
}: NightProps & { turnout?: Models['Turnout'] }): JSX.Element {
  const { client, night } = at;
  const { value: summary } = useMailSummary(at);
  const [mailing, setMailing] = useState<Mailing>();
  const messages = useRead(readAll(client, 'listMessages', { night: night.id }));
  const unanswered = night.status === 'scheduled' ? (turnout?.unanswered.length ?? 0) : 0;
  return (
    <section class="card">
      <h2>Telling people</h2>
      {summary?.enabled && unanswered > 0 && (
        <WriteButton
          primary
          ask={`Mail a reminder to the ${counted(unanswered, 'member')} with no answer?`}
          write={(id) => client.sendReminders({ night: night.id }, { id })}
          then={setMailing}
        >
          Remind them now
        </WriteButton>
      )}
      {mailing && <Mailed mailing={mailing} />}
      <ErrorNotice error={messages.error} />
      <p>
        {messages.value?.length === 0
          ? 'There is nothing to tell just now.'
          : 'Ready to paste into your group chat:'}
      </p>
      {messages.value?.map(({ kind, subject, text, to }) => (
        <details key={kind + text}>
          <summary>{subject}</summary>
          <div class="stack">
            {to.length > 0 && <small>For {listed(to.map(nameOf))}.</small>}
            <Copyable what="message" text={text} />
          </div>
        </details>
      ))}
    </section>
  );
}
