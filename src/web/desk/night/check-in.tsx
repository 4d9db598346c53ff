import type { ComponentChildren, JSX } from 'preact';
import type { Models } from '../../../client/index.js';
import { read, useRead } from '../../ui/cache.js';
import { useClubNews } from '../../ui/club-news.js';
import { ErrorNotice } from '../../ui/errors.js';
import { Tick } from '../../ui/form.js';
import { useStored } from '../../ui/storage.js';
import { nameOf } from '../../ui/words.js';
import { type NightProps, useRoster } from '../context.js';
import { NewPlayer } from '../new-player.js';

interface Props extends NightProps {
  /** What can be done with those who are ticked. */
  readonly children: (here: Models['Player'][]) => ComponentChildren;
}

/** Those who said that they would come start out ticked. */
export function CheckIn({ children, ...at }: Props): JSX.Element {
  const { client, club, night } = at;
  useClubNews(client, club.id);
  const roster = useRoster(at);
  const expected = useRead(read(client, 'readAttendance', { night: night.id }));
  const [ticks, keepTicks] = useStored<Partial<Record<string, boolean>>>(
    'sessionStorage',
    `ticks:${night.id}`,
    {},
  );
  if (!roster.value || !expected.value)
    return <ErrorNotice error={roster.error ?? expected.error} />;

  const players = roster.value;
  const coming = new Set(expected.value.coming.map(({ playerId }) => playerId));
  const isHere = ({ id }: Models['Player']): boolean => ticks[id] ?? coming.has(id);
  const here = players.filter(isHere);
  const tick = (some: Models['Player'][]) => (ticked: boolean) => {
    keepTicks((before) => ({
      ...before,
      ...Object.fromEntries(some.map(({ id }) => [id, ticked])),
    }));
  };
  const welcome = (player: Models['Player']): Promise<void> => {
    tick([player])(true);
    return roster.refresh();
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
      <div class="roster">
        {players.map((player) => (
          <Tick key={player.id} checked={isHere(player)} onTick={tick([player])}>
            {nameOf(player)} {player.substitute && <small>substitute</small>}
          </Tick>
        ))}
      </div>
      <NewPlayer {...at} submit="Add to the club" onAdded={welcome} />
      {children(here)}
    </section>
  );
}
