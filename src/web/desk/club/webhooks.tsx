import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Client, Models } from '../../../client/index.js';
import { NEWS_OF_PLAY } from '../../games/list.js';
import { WriteButton } from '../../ui/actions.js';
import { read, readAll, useRead } from '../../ui/cache.js';
import { DialogButton } from '../../ui/dialog.js';
import { FieldError, alreadyGone } from '../../ui/errors.js';
import { type Entries, TextField, Tick } from '../../ui/form.js';
import { Loading } from '../../ui/loading-screen.js';
import { Copyable } from '../../ui/sharing.js';
import { counted, dayOf, say, timeOf } from '../../ui/words.js';
import { WriteForm } from '../../ui/write-form.js';
import type { DeskProps } from '../context.js';

type Webhook = Models['Webhook'];
type EventType = NonNullable<Webhook['types']>[number];

const NEWS: Partial<Record<EventType, string>> = {
  PlayerAdded: 'A player is added',
  PlayerChanged: 'A player is changed',
  PlayerMerged: 'Two players are merged',
  PlayerErased: 'A player is erased',
  NightScheduled: 'A night is added',
  NightChanged: 'A night is changed',
  NightCancelled: 'A night is cancelled',
  NightDeleted: 'A night is deleted',
  HostDeclined: 'A host cannot come',
  ClubChanged: "The club's details are changed",
  SeasonChanged: 'A season is changed',
  SeasonDeleted: 'A season is deleted',
  ReminderDue: 'A reminder is due',
  RsvpChanged: 'Someone answers',
  RemindersChanged: "A season's reminders are changed",
  ArrivalChanged: 'Someone is ticked at the door',
  SeatOpened: 'A seat opens',
  SeatFilled: 'A seat is filled',
  NightStarted: 'A night starts',
  ...NEWS_OF_PLAY,
  NightFinished: 'A night finishes',
  ResultsCorrected: 'Results are corrected',
  PayoutRecorded: 'Prizes are paid out',
  PayoutWithdrawn: 'A pay-out is taken back',
};

/** No feed tells of a try, or of a webhook that its receiver has switched off. */
const EVERY_MS = 2000;

export function Webhooks({ client, club }: DeskProps): JSX.Element {
  const {
    value: webhooks,
    error,
    refresh,
  } = useRead(readAll(client, 'listWebhooks', { club: club.id }), EVERY_MS);
  const [shown, show] = useState<{ id: string; secret: string }>();
  if (!webhooks) return <Loading error={error} />;

  const card = (webhook: Webhook): JSX.Element => {
    const { id, url, types, active, pausedUntil } = webhook;
    const at = { webhook: id };
    return (
      <section key={id} class="card">
        <p>
          <b>{url}</b>
        </p>
        <p>
          {active
            ? `It is told ${types ? counted(types.length, 'kind') + ' of news' : 'everything'}.`
            : 'It is switched off.'}
        </p>
        {active && pausedUntil && (
          <p class="notice">
            The other program is busy, so its news waits until {dayOf(pausedUntil)},{' '}
            {timeOf(pausedUntil)}.
          </p>
        )}
        {shown?.id === id && (
          <>
            <p>The other program needs this secret. Pass it on now.</p>
            <Copyable what="secret" text={shown.secret} />
          </>
        )}
        <div class="buttons">
          <DialogButton words="Test it" title="What was sent">
            {() => <Deliveries client={client} webhook={id} />}
          </DialogButton>
          <DialogButton words="Change" title="Change the webhook">
            {(close) => (
              <WriteForm
                submit="Save"
                edits
                write={(entries) => client.changeWebhook(at, changesIn(entries))}
                then={() => refresh().then(close)}
              >
                <WebhookFields webhook={webhook} />
              </WriteForm>
            )}
          </DialogButton>
          <WriteButton write={() => client.changeWebhook(at, { active: !active })} then={refresh}>
            Switch it {active ? 'off' : 'on'}
          </WriteButton>
          <WriteButton
            ask="The other program will need the new secret within a day. Replace it?"
            write={(key) => client.replaceWebhookSecret(at, { id: key })}
            then={show}
          >
            New secret
          </WriteButton>
          <WriteButton
            ask={`Remove the webhook to ${url}?`}
            write={() => client.deleteWebhook(at).catch(alreadyGone)}
            then={refresh}
          >
            Remove
          </WriteButton>
        </div>
      </section>
    );
  };
  return (
    <>
      <section class="card">
        <h2>Tell another program</h2>
        <p>
          A webhook passes the club's news to a program such as a chat bot. Whoever runs that
          program gives you its address. Most clubs need none.
        </p>
        <DialogButton words="Add a webhook">
          {(close) => (
            <WriteForm
              submit="Add it"
              write={(entries, id) =>
                client.makeWebhook({ club: club.id }, { id, ...webhookIn(entries) })
              }
              then={(made) => {
                show(made);
                return refresh().then(close);
              }}
            >
              <WebhookFields />
            </WriteForm>
          )}
        </DialogButton>
      </section>
      {webhooks.map(card)}
    </>
  );
}

function WebhookFields({ webhook }: { webhook?: Webhook }): JSX.Element {
  const [everything, setEverything] = useState(!webhook?.types);
  return (
    <>
      <TextField label="Its address" name="url" type="url" value={webhook?.url} required />
      <Tick name="everything" checked={everything} onTick={setEverything}>
        Tell it everything
      </Tick>
      {!everything && (
        <div class="roster">
          {Object.entries(NEWS).map(([type, words]) => (
            <Tick
              key={type}
              name="types"
              value={type}
              checked={webhook?.types?.includes(type as EventType) ?? false}
            >
              {say(words)}
            </Tick>
          ))}
        </div>
      )}
    </>
  );
}

function webhookIn({ text, ticked, all }: Entries): Models['NewWebhook'] {
  const types = ticked('everything') ? null : (all('types') as EventType[]);
  if (types?.length === 0) throw new FieldError('types', 'Tick at least one kind of news.');
  return { url: text('url'), types };
}

function changesIn(entries: Entries): Partial<Models['NewWebhook']> {
  const webhook = webhookIn(entries);
  return {
    ...entries.changes(webhook),
    ...(entries.changed('everything') && { types: webhook.types }),
  };
}

const LATEST = 30;

function Deliveries({ client, webhook }: { client: Client; webhook: string }): JSX.Element {
  const { value, error, refresh } = useRead(
    read(client, 'listDeliveries', { webhook, limit: LATEST }),
    EVERY_MS,
  );
  if (!value) return <Loading error={error} />;
  const isLatest = (delivery: Models['Delivery']): boolean =>
    delivery === value.items.find(({ messageId }) => messageId === delivery.messageId);
  const waiting = value.items
    .filter((each) => each.nextTryAt && isLatest(each))
    .map(({ id }) => id);
  return (
    <>
      <WriteButton primary write={(id) => client.testWebhook({ webhook }, { id })} then={refresh}>
        Send a test
      </WriteButton>
      <ul class="entries">
        {value.items.map(({ id: delivery, type, at, succeeded, error: problem }) => (
          <li key={delivery}>
            <span>
              {type in NEWS ? NEWS[type as EventType] : 'A test'}
              <small>
                {dayOf(at)}, {timeOf(at)} · {succeeded ? 'It arrived.' : problem}{' '}
                {waiting.includes(delivery) && 'It will be tried again.'}
              </small>
            </span>
            <WriteButton
              write={(id) => client.resendDelivery({ webhook, delivery }, { id })}
              then={refresh}
            >
              Send again
            </WriteButton>
          </li>
        ))}
      </ul>
    </>
  );
}
