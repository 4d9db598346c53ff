import type { JSX } from 'preact';
import type { Client, Models } from '../../client/index.js';
import { NightDesk } from '../desk/night/night-desk.js';
import { gameOf } from '../games/list.js';
import { MyMoney } from '../money/my-money.js';
import { useClubNews } from '../ui/club-news.js';
import { needsKey } from '../ui/errors.js';
import { LoadingScreen } from '../ui/loading-screen.js';
import { Sending, useOutbox } from '../ui/outbox.js';
import { usePath } from '../ui/router.js';
import { nameOf, say, whenIs } from '../ui/words.js';
import { Dates } from './dates.js';
import { Contacts, Details } from './details.js';
import { DeadLink } from './entrance.js';
import { NightCard } from './night-card.js';
import { OpenSeats } from './open-seats.js';
import { Scores } from './scores.js';
import { Tonight } from './tonight.js';
import { type MemberProps, useMember } from './use-member.js';

/** A member's own page. Opening it changes nothing, as mail scanners open her link too. */
export function MemberPage({ client, me }: { client: Client; me: Models['Me'] }): JSX.Element {
  if (me.clubId === null || me.playerId === null || !['member', 'organiser'].includes(me.role)) {
    const wrong = new Error('This is not a link to your own page. Ask your organiser for one.');
    return <LoadingScreen error={wrong} />;
  }
  return <OwnPage client={client} club={me.clubId} player={me.playerId} />;
}

function OwnPage({
  client,
  club,
  player,
}: {
  client: Client;
  club: string;
  player: string;
}): JSX.Element {
  const { value, error, refresh } = useMember(client, club, player);
  const { connected } = useClubNews(client, club);
  const outbox = useOutbox(client, `member:${player}`);
  const [screen, ...path] = usePath('/me');
  if (needsKey(error)) return <DeadLink client={client} />;
  if (!value) return <LoadingScreen error={error} />;

  const at = { ...value, client, refresh };
  if (screen === 'nights') {
    return (
      <Sending outbox={outbox}>
        <HostsDesk {...at} path={path} />
      </Sending>
    );
  }

  const toCome = value.occasions.filter(({ night }) => night.status !== 'playing');
  const next = toCome.find(({ night }) => night.status === 'scheduled');
  const off = toCome.slice(0, 1).filter((first) => first !== next);
  const playing = value.occasions.filter(
    ({ night }) =>
      night.status === 'playing' && !value.duties.some(({ nightId }) => nightId === night.id),
  );
  return (
    <Sending outbox={outbox}>
      <main class="column member">
        <h1>
          <bdi>{value.club.name}</bdi>
          <small>
            Hello, <bdi>{nameOf(value.me)}</bdi>
          </small>
        </h1>
        <div class="halves">
          <div class="stack">
            {value.duties.map((duty) => (
              <Tonight key={duty.nightId} {...at} duty={duty} />
            ))}
            {playing.map(({ night }) => (
              <p key={night.id} class="notice">
                {say(gameOf(night.game).name)} is being played now
                {night.location && `, at ${night.location}`}.{' '}
                <a href={`/board/${night.id}`}>Follow the scores</a>
              </p>
            ))}
            <section class="card" aria-labelledby="next">
              <h2 id="next">{say('The next night')}</h2>
              {off.map(({ night }) => (
                <p key={night.id} class="notice">
                  {whenIs(night.startsAt)} is cancelled.
                </p>
              ))}
              {next ? (
                <NightCard key={next.night.id} {...at} {...next} />
              ) : (
                <p>No date is set yet.</p>
              )}
            </section>
            <OpenSeats {...at} />
            <Dates {...at} />
          </div>
          <div class="stack">
            <Scores {...at} />
            <MyMoney {...at} />
            <Details {...at} />
            <Contacts {...at} />
          </div>
        </div>
        {(!connected || error) && (
          <p class="notice afloat" role="alert">
            ⚠ No connection. This may be old.
          </p>
        )}
      </main>
    </Sending>
  );
}

function HostsDesk({
  client,
  club,
  duties,
  path,
}: MemberProps & { path: readonly string[] }): JSX.Element {
  const mayRun = duties.some(({ nightId, runsNight }) => runsNight && nightId === path[0]);
  return (
    <main class="column desk">
      <header class="spread">
        <a href="/me">Back to your page</a>
      </header>
      {mayRun ? (
        <NightDesk client={client} club={club} path={path} />
      ) : (
        <p class="notice">
          {say('Only its host runs a night, from the day before until the day after.')}
        </p>
      )}
    </main>
  );
}
