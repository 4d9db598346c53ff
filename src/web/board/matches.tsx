import type { JSX } from 'preact';
import { type Client, type Models, everyItem } from '../../client/index.js';
import { Trouble } from '../common/trouble.js';
import { useLoaded } from '../common/use-loaded.js';
import { counted, whenIs } from '../common/words.js';
import { MatchCard } from '../tablero/match-card.js';
import { Banner } from './banner.js';
import { Screens } from './screens.js';
import { Wall } from './wall.js';

/** Each match has a feed, but a browser allows only six connections to a host. */
const EVERY_MS = 1000;
const MOST_BOARDS = 4;

export function Matches({
  client,
  night,
}: {
  client: Client;
  night: Models['Night'];
}): JSX.Element {
  const { value: matches = [], error } = useLoaded(
    () => everyItem(client.listMatches, { night: night.id }),
    [night.version],
    EVERY_MS,
  );
  const held = matches.filter(({ cancelled }) => !cancelled);
  const inPlay = held.filter(({ winner }) => !winner);
  // Boards in play, and the latest results in whatever room is left.
  const results = held.filter(({ winner }) => winner).reverse();
  const boards = [...inPlay, ...results.slice(0, Math.max(0, MOST_BOARDS - inPlay.length))];
  const call = `${counted(inPlay.length, 'match', 'matches')} in play`;

  return (
    <>
      <Banner title="Tablero night" call={held.length > 0 ? call : whenIs(night.startsAt)} />
      <Trouble error={error} />
      <Screens items={boards.sort((one, other) => one.number - other.number)} most={MOST_BOARDS}>
        {(shown) => (
          <Wall class="matches" count={shown.length} shape={0.6}>
            {shown.map((match) => (
              <li key={match.id}>
                <MatchCard match={match} />
              </li>
            ))}
          </Wall>
        )}
      </Screens>
    </>
  );
}
