import type { JSX } from 'preact';
import { type Models, everyItem } from '../../client/index.js';
import { ErrorNotice } from '../ui/errors.js';
import { useLoaded } from '../ui/use-loaded.js';
import { whenIs } from '../ui/words.js';
import { gameOf } from '../games/list.js';
import { type DeskProps, nightAddress } from './context.js';
import { NewNight } from './new-night.js';

type Night = Models['Night'];

const SOONEST = 3;

export function Nights({ client, club }: DeskProps): JSX.Element {
  const at = { club: club.id };
  const { value, error } = useLoaded(
    () => Promise.all([everyItem(client.listSeasons, at), everyItem(client.listClubNights, at)]),
    [club.id],
  );
  if (!value) return <ErrorNotice error={error} />;

  const [seasons, nights] = value;
  const today = new Date().toLocaleDateString('sv', { timeZone: club.timeZone });
  const coming = nights.filter((night) => night.status === 'scheduled' && night.startsAt >= today);
  const near = [
    ...nights.filter(({ status }) => status === 'playing'),
    ...coming.slice(0, SOONEST),
  ];
  const others = nights.filter((night) => !near.includes(night)).reverse();
  const current = seasons.filter(({ startsOn, endsOn }) => startsOn <= today && today <= endsOn);

  return (
    <>
      <h1>Which night?</h1>
      {near.length > 0 && (
        <section class="card">
          <h2>Now and next</h2>
          <NightList nights={near} />
        </section>
      )}
      <section class="card">
        <h2>{near.length > 0 ? 'Or add a night' : 'Play tonight'}</h2>
        <NewNight client={client} club={club} seasons={current} today={today} />
      </section>
      {others.length > 0 && (
        <details class="card">
          <summary>All other nights</summary>
          <NightList nights={others} />
        </details>
      )}
    </>
  );
}

function NightList({ nights }: { nights: Night[] }): JSX.Element {
  return (
    <ul class="rows">
      {nights.map(({ id, startsAt, game, status }) => (
        <li key={id}>
          <a href={nightAddress(id)}>{whenIs(startsAt)}</a>
          <span>
            {gameOf(game).name}, {status}
          </span>
        </li>
      ))}
    </ul>
  );
}
