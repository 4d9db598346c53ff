import type { ComponentChildren, JSX } from 'preact';
import type { Models } from '../../../client/index.js';
import { read, readAll, useReads } from '../../ui/cache.js';
import { useClubNews } from '../../ui/club-news.js';
import { ErrorNotice } from '../../ui/errors.js';
import { Tick } from '../../ui/form.js';
import { useStored } from '../../ui/storage.js';
import { nameOf } from '../../ui/words.js';
import { type NightProps, hostedNight, useRoster } from '../context.js';
import { type Named, NewPlayer } from '../new-player.js';

interface Props extends NightProps {
  /** What can be done with those who are ticked. */
  readonly children: (here: Models['Player'][]) => ComponentChildren;
}

/** A tick at the desk, and whether the door had let her in when it was made. */
type OwnTick = readonly [ticked: boolean, arrived: boolean];

/** The door's ticks once it has any, and until then those who said that they would come. */
export function CheckIn({ children, ...at }: Props): JSX.Element {
  const { client, club, night } = at;
  useClubNews(client, club.id);
  const roster = useRoster(at);
  const { value, error } = useReads([
    read(client, 'readAttendance', { night: night.id }),
    readAll(client, 'listArrivals', { night: night.id }),
  ]);
  const [ticks, keepTicks] = useStored<Partial<Record<string, OwnTick>>>(
    'sessionStorage',
    `desk-ticks:${night.id}`,
    {},
  );
  if (!roster.value || !value) return <ErrorNotice error={roster.error ?? error} />;

  const [{ coming }, arrivals] = value;
  const arrived = new Set(arrivals.map(({ playerId }) => playerId));
  const expected = new Set([
    ...(arrived.size > 0 ? arrived : coming.map(({ playerId }) => playerId)),
    ...night.players.map(({ id }) => id),
  ]);
  // Of the desk and the door, the later word stands.
  const isHere = ({ id }: Named): boolean =>
    ticks[id]?.[1] === arrived.has(id) ? ticks[id][0] : expected.has(id);
  const players = roster.everyone.filter((player) => player.active || isHere(player));
  const here = players.filter(isHere);
  const tick = (some: readonly Named[]) => (ticked: boolean) => {
    keepTicks((before) => ({
      ...before,
      ...Object.fromEntries(some.map(({ id }) => [id, [ticked, arrived.has(id)] as const])),
    }));
  };
  const welcome = (player: Named): void => {
    // A host's guest counts as let in at the door, which must not untick those who said yes.
    tick(hostedNight() ? [...here, player] : [player])(true);
  };

  return (
    <section class="card">
      <header class="spread">
        <h2>Who is here?</h2>
        {players.length > 0 && (
          <Tick checked={here.length === players.length} onTick={tick(players)}>
            Everyone
          </Tick>
        )}
      </header>
      {arrived.size > 0 && !hostedNight() && (
        <p role="status">The door has let in {arrived.size}. This list follows its ticks.</p>
      )}
      <div class="roster">
        {players.map((player) => (
          <Tick key={player.id} checked={isHere(player)} onTick={tick([player])}>
            {nameOf(player)} {player.substitute && <small>substitute</small>}
          </Tick>
        ))}
      </div>
      <NewPlayer
        club={club}
        everyone={roster.everyone}
        submit="Add to the club"
        onAdded={welcome}
      />
      {children(here)}
    </section>
  );
}
