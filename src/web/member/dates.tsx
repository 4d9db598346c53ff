import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { WriteButton } from '../ui/actions.js';
import { DialogButton } from '../ui/dialog.js';
import { SharedLinks } from '../ui/links.js';
import { Copyable } from '../ui/sharing.js';
import { dayAmong, listed, namesOf, timeOf } from '../ui/words.js';
import { NightCard, standingOf } from './night-card.js';
import type { MemberProps, Occasion } from './use-member.js';

const SHOWN_AT_FIRST = 12;

/** The year's dates. She can answer for any of them. */
export function Dates(at: MemberProps): JSX.Element {
  const [all, showAll] = useState(false);
  const { occasions, me } = at;
  const dayOf = dayAmong(occasions.map(({ night }) => night));
  const hosting = occasions
    .filter(({ night }) => night.hostId === me.id && night.status !== 'cancelled')
    .map(({ night }) => dayOf(night.startsAt));
  return (
    <section class="card" aria-labelledby="dates">
      <h2 id="dates">Dates</h2>
      {hosting.length > 0 && <p class="notice">You host on {listed(hosting)}.</p>}
      <ul class="entries dates-to-come">
        {occasions.slice(0, all ? undefined : SHOWN_AT_FIRST).map((occasion) => (
          <DateRow
            key={occasion.night.id}
            {...at}
            {...occasion}
            day={dayOf(occasion.night.startsAt)}
          />
        ))}
      </ul>
      {!all && occasions.length > SHOWN_AT_FIRST && (
        <button
          onClick={() => {
            showAll(true);
          }}
        >
          Show all {occasions.length} dates
        </button>
      )}
      <Subscription {...at} />
    </section>
  );
}

function DateRow(props: MemberProps & Occasion & { day: string }): JSX.Element {
  const { night, plan, me, roster, day } = props;
  const host =
    night.hostId === me.id
      ? 'You host.'
      : night.hostId && `${namesOf(roster)(night.hostId)} hosts.`;
  const isOff = night.status === 'cancelled';
  return (
    <li>
      <span>
        <b>{day}</b>, {timeOf(night.startsAt)}
        {night.title && <small dir="auto">{night.title}</small>}
        <small>
          {isOff ? 'Cancelled.' : [host, standingOf(plan, me)].filter(Boolean).join(' ')}
        </small>
      </span>
      {!isOff && (
        <DialogButton words="Open" label={`Open ${day}`} title={day}>
          {() => <NightCard {...props} />}
        </DialogButton>
      )}
    </li>
  );
}

/** Her link may expire, so the subscription gets a key of its own. */
function Subscription({ client, club, me }: MemberProps): JSX.Element {
  const [key, setKey] = useState<string | null>(null);
  if (key === null) {
    return (
      <WriteButton
        write={() => client.makeCalendarKey({ player: me.id })}
        then={(made) => {
          setKey(made.key);
        }}
      >
        Add the dates to my calendar
      </WriteButton>
    );
  }
  const path = `/v1/clubs/${club.id}/calendar.ics?key=${key}`;
  return (
    <SharedLinks>
      {(linkTo) => (
        <>
          <a class="button primary" href={linkTo(path).replace(/^https?/, 'webcal')}>
            Open it in my calendar
          </a>
          <p>
            If nothing opens, give your calendar this address where it offers to add one "from URL".
          </p>
          <Copyable what="address" text={linkTo(path)} />
        </>
      )}
    </SharedLinks>
  );
}
