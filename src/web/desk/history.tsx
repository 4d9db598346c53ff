import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Models } from '../../client/index.js';
import { read, useRead } from '../ui/cache.js';
import { ErrorNotice } from '../ui/errors.js';
import { Loading } from '../ui/loading-screen.js';
import { useStep } from '../ui/router.js';
import { dateOf, say, timeOf } from '../ui/words.js';
import type { DeskProps, NightProps } from './context.js';

const PAGE = 50;
/** Not every correction is an event of the club's, so its feed cannot tell of them all. */
const EVERY_MS = 10_000;

interface Props extends DeskProps {
  readonly playerId?: string;
  readonly nightId?: string;
}

export function ClubHistory({ client, club }: DeskProps): JSX.Element {
  return (
    <>
      <h1>History</h1>
      <p>
        {say("Who changed what, newest first. Each night and each player's page has its own part.")}
      </p>
      <section class="card">
        <History client={client} club={club} />
      </section>
    </>
  );
}

export function NightHistory({ client, club, night }: NightProps): JSX.Element {
  return (
    <section class="card">
      <History client={client} club={club} nightId={night.id} />
    </section>
  );
}

/** It is read only when asked for, and keeps the rest of her page within reach. */
export function PlayerHistory(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(history.state !== null);
  return (
    <section class="card">
      <details
        open={isOpen}
        onToggle={({ currentTarget }) => {
          setOpen(currentTarget.open);
        }}
      >
        <summary>Her history</summary>
        {isOpen && <History {...props} />}
      </details>
    </section>
  );
}

/** One page at a time, so that new entries at the top cannot open a gap between two pages. */
function History({ client, club, playerId, nightId }: Props): JSX.Element {
  const [cursors, setCursors] = useStep<readonly string[]>([]);
  const cursor = cursors.at(-1);
  const query = { club: club.id, playerId, nightId, limit: PAGE, cursor };
  const { value, error } = useRead(
    read(client, 'listHistory', query),
    cursor ? undefined : EVERY_MS,
  );
  if (!value) return <Loading error={error} />;

  const { items, nextCursor } = value;
  const turnTo = ({ currentTarget }: { currentTarget: Element }, to: readonly string[]): void => {
    currentTarget.closest('section')?.scrollIntoView();
    setCursors(to);
  };
  return (
    <div class="stack">
      <ErrorNotice error={error} />
      {items.length === 0 && <p>Nothing has happened yet.</p>}
      {byDay(items).map(([day, entries]) => (
        <div key={day}>
          <h2>{dateOf(entries[0]?.at ?? day)}</h2>
          <ul class="entries">
            {entries.map(({ at, text }, index) => (
              <li key={index}>
                <span>
                  {text}
                  <small>{timeOf(at)}</small>
                </span>
              </li>
            ))}
          </ul>
        </div>
      ))}
      <p class="spread">
        {cursor && (
          <button
            onClick={(click) => {
              turnTo(click, cursors.slice(0, -1));
            }}
          >
            Newer
          </button>
        )}
        {nextCursor && nextCursor !== cursor && (
          <button
            onClick={(click) => {
              turnTo(click, [...cursors, nextCursor]);
            }}
          >
            Older
          </button>
        )}
      </p>
    </div>
  );
}

function byDay(entries: readonly Models['HistoryEntry'][]): [string, Models['HistoryEntry'][]][] {
  const days = [...new Set(entries.map(({ at }) => at.slice(0, 10)))];
  return days.map((day) => [day, entries.filter(({ at }) => at.startsWith(day))]);
}
