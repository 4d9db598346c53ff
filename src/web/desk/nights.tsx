import type { JSX } from 'preact';
import { type Models, everyItem } from '../../client/index.js';
import { Trouble } from '../common/trouble.js';
import { useLoaded } from '../common/use-loaded.js';
import { GAME_WORDS, whenIs } from '../common/words.js';
import { NewNight } from './new-night.js';
import { type AtDesk, deskAddress } from './places.js';

type Night = Models['Night'];

const SOONEST = 3;

export function Nights({ client, club }: AtDesk): JSX.Element {
  const at = { club: club.id };
  const { value, error } = useLoaded(
    () => Promise.all([everyItem(client.listSeasons, at), everyItem(client.listClubNights, at)]),
    [club.id],
  );
  if (!value) return <Trouble error={error} />;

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
          <a href={deskAddress({ night: id })}>{whenIs(startsAt)}</a>
          <span>
            {GAME_WORDS[game]}, {status}
          </span>
        </li>
      ))}
    </ul>
  );
}
