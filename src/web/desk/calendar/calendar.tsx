import type { JSX } from 'preact';
import type { Models } from '../../../client/index.js';
import { DialogButton } from '../../ui/dialog.js';
import { ErrorNotice, FieldError } from '../../ui/errors.js';
import { Choice, type Entries } from '../../ui/form.js';
import { Loading } from '../../ui/loading-screen.js';
import { SharedLinks } from '../../ui/links.js';
import { Copyable } from '../../ui/sharing.js';
import { dayAmong, namesOf, say } from '../../ui/words.js';
import { WriteForm } from '../../ui/write-form.js';
import { type DeskProps, nightAddress } from '../context.js';
import { todayIn } from '../days.js';
import { useSharedKey } from '../shared-keys.js';
import { NewNight } from './new-night.js';
import { NightList } from './night-list.js';
import { type Year, useYear } from './use-year.js';

type Night = Models['Night'];

export function Calendar(at: DeskProps): JSX.Element {
  const { value: year, error, refresh } = useYear(at);
  if (!year) return <Loading error={error} />;

  const today = todayIn(at.club);
  const coming = year.nights.filter(({ startsAt }) => startsAt >= today);
  const past = year.nights.filter(({ startsAt }) => startsAt < today).reverse();
  const hosted = coming.filter(({ hostId, status }) => hostId && status === 'scheduled');
  const dayOf = dayAmong(coming);
  const links = ({ id, startsAt }: Night): JSX.Element => (
    <span class="links">
      <a href={nightAddress(id, 'answers')} aria-label={`Answers for ${dayOf(startsAt)}`}>
        Answers
      </a>
      <a href={nightAddress(id, 'details')} aria-label={`Change ${dayOf(startsAt)}`}>
        Change
      </a>
    </span>
  );

  return (
    <>
      <h1>Calendar</h1>
      <div class="buttons">
        <DialogButton words={say('Add a night')}>
          {() => <NewNight {...at} seasons={year.seasons} />}
        </DialogButton>
        {hosted.length > 1 && (
          <DialogButton words="Swap hosts">
            {(close) => (
              <SwapHosts
                {...at}
                nights={hosted}
                players={year.players}
                onDone={() => refresh().then(close)}
              />
            )}
          </DialogButton>
        )}
        <DialogButton words="Share the calendar">{() => <Subscription {...at} />}</DialogButton>
      </div>
      <section class="card">
        <h2>{say('Coming nights')}</h2>
        {coming.length === 0 && (
          <p>
            There are none yet. Plan a whole year in a <a href="/desk/seasons">season</a>.
          </p>
        )}
        <NightList nights={coming} players={year.players} more={links} />
      </section>
      {past.length > 0 && (
        <details class="card">
          <summary>{say('Earlier nights')}</summary>
          <NightList nights={past} players={year.players} />
        </details>
      )}
    </>
  );
}

interface SwapProps extends DeskProps, Pick<Year, 'nights' | 'players'> {
  readonly onDone: () => Promise<void>;
}

function SwapHosts({ client, nights, players, onDone }: SwapProps): JSX.Element {
  const names = namesOf(players);
  const dayOf = dayAmong(nights);
  const options = [
    ['', 'Choose…'] as const,
    ...nights.map(
      ({ id, startsAt, hostId }) => [id, `${dayOf(startsAt)}: ${names(hostId)}`] as const,
    ),
  ];
  const swap = ({ text }: Entries, id: string): Promise<unknown> => {
    const [night, nightId] = [text('one'), text('other')];
    if (!night || !nightId || night === nightId)
      throw new FieldError('other', say('Choose two different nights.'));
    return client.swapHosts({ night }, { id, nightId });
  };
  return (
    <WriteForm submit="Swap them" write={swap} then={onDone}>
      <p>Each host takes her place with her. The dates and the answers stay.</p>
      <Choice name="one" label={say('One night')} options={options} />
      <Choice name="other" label={say('The other night')} options={options} />
    </WriteForm>
  );
}

function Subscription(at: DeskProps): JSX.Element {
  const { value: key, error } = useSharedKey(at, 'calendar', 'Shared calendar');
  if (!key) return <ErrorNotice error={error} />;
  return (
    <>
      <p>
        Members paste this into their calendar, under “Subscribe” or “Add from URL”. Later changes
        follow by themselves. It shows the hosts' addresses, so keep it within the club.
      </p>
      <SharedLinks>
        {(linkTo) => (
          <Copyable what="link" text={linkTo(`/v1/clubs/${at.club.id}/calendar.ics?key=${key}`)} />
        )}
      </SharedLinks>
    </>
  );
}
