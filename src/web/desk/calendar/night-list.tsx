import type { ComponentChildren, JSX } from 'preact';
import type { Models } from '../../../client/index.js';
import { gameOf } from '../../games/list.js';
import { dateOf, nameOf, say, timeOf } from '../../ui/words.js';
import { nightAddress } from '../context.js';

type Night = Models['Night'];

const STATUS_WORDS: Partial<Record<string, string>> = {
  playing: 'Playing',
  finished: 'Finished',
  cancelled: 'Cancelled',
};

interface Props {
  readonly nights: readonly Night[];
  readonly players: readonly Models['Player'][];
  readonly more?: (night: Night) => ComponentChildren;
}

export function NightList({ nights, players, more }: Props): JSX.Element {
  // The roster leaves out those who were erased, and a night that was played keeps its host.
  const hostName = (hostId: string): string =>
    nameOf(players.find(({ id }) => id === hostId) ?? { name: null });
  const about = ({ game, startsAt, title, hostId, location }: Night): string =>
    [
      `${title ?? say(gameOf(game).name)} at ${timeOf(startsAt)}`,
      hostId && `${hostName(hostId)} hosts`,
      location,
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <ul class="entries">
      {nights.map((night) => (
        <li key={night.id}>
          <span>
            <a href={nightAddress(night.id)}>{dateOf(night.startsAt)}</a>
            <small>{about(night)}</small>
          </span>
          {night.status in STATUS_WORDS && <b class="state">{STATUS_WORDS[night.status]}</b>}
          {more?.(night)}
        </li>
      ))}
    </ul>
  );
}
