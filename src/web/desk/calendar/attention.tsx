import type { JSX } from 'preact';
import type { Models } from '../../../client/index.js';
import { WriteButton } from '../../ui/actions.js';
import { readAll, useRead } from '../../ui/cache.js';
import { dateOf } from '../../ui/words.js';
import { type DeskProps, nightAddress } from '../context.js';
import { JoinRequest, useJoinRequests } from '../players/joining.js';

const SHOWN = 8;

/** What the organiser should see to, each with a link to where she can. */
export function Attention({ client, club }: DeskProps): JSX.Element | null {
  const { value: concerns = [], refresh } = useRead(
    readAll(client, 'listAttention', { club: club.id }),
  );
  const requests = useJoinRequests({ client, club });
  if (concerns.length + requests.length === 0) return null;

  const line = ({ code, detail, nightId, startsAt }: Models['Concern']): JSX.Element => (
    <li key={code + nightId}>
      <span>
        <a href={nightAddress(nightId, code === 'seat-open' ? 'answers' : 'details')}>
          See to {dateOf(startsAt)}
        </a>
        <small>{detail}</small>
      </span>
      {code === 'host-moved' && (
        <WriteButton
          label={`That is fine for ${dateOf(startsAt)}`}
          write={() => client.changeNight({ night: nightId }, { location: null })}
          then={refresh}
        >
          That is fine
        </WriteButton>
      )}
    </li>
  );
  return (
    <section class="card">
      <h2>Needs your attention</h2>
      <ul class="entries">
        {requests.map((request, place) => (
          <JoinRequest
            key={request.id}
            client={client}
            club={club}
            request={request}
            place={place}
          />
        ))}
        {concerns.slice(0, SHOWN).map(line)}
      </ul>
      {concerns.length > SHOWN && (
        <details>
          <summary>{concerns.length - SHOWN} more</summary>
          <ul class="entries">{concerns.slice(SHOWN).map(line)}</ul>
        </details>
      )}
    </section>
  );
}
