import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { hostsAddress } from '../desk/context.js';
import { gameOf } from '../games/list.js';
import { read, useRead } from '../ui/cache.js';
import { dayOf } from '../ui/words.js';
import type { MemberProps } from './use-member.js';

/** A night that she runs or plays in now. */
export function Tonight({
  client,
  me,
  duty: { nightId, runsNight, keepsScore },
}: MemberProps & { duty: Models['NightDuty'] }): JSX.Element | null {
  const { value: night } = useRead(read(client, 'readNight', { night: nightId }));
  const isPlaying = night?.status === 'playing';
  if (!night || !(runsNight || isPlaying)) return null;

  const { name, OwnPlay } = gameOf(night.game);
  return (
    <section class="card">
      <h2>
        {isPlaying ? `${name} is being played` : `You are the host on ${dayOf(night.startsAt)}`}
      </h2>
      {isPlaying && keepsScore && OwnPlay && (
        <OwnPlay client={client} night={night} player={me.id} />
      )}
      <div class="buttons">
        {runsNight && (
          <a class="button primary" href={hostsAddress(nightId)}>
            {night.status === 'finished' ? 'Results and prizes' : 'Run tonight'}
          </a>
        )}
        {isPlaying && (
          <a class="button" href={`/board/${nightId}`}>
            Follow the scores
          </a>
        )}
      </div>
    </section>
  );
}
