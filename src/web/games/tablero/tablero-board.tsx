import type { JSX } from 'preact';
import { everyItem } from '../../../client/index.js';
import { Banner } from '../../board/banner.js';
import { Grid } from '../../board/grid.js';
import { Slides } from '../../board/slides.js';
import { ErrorNotice } from '../../ui/errors.js';
import { useLoaded } from '../../ui/use-loaded.js';
import { counted, whenIs } from '../../ui/words.js';
import type { BoardProps } from '../definition.js';
import { MatchCard } from './match-card.js';

/** Each match has a feed, but a browser allows only six connections to a host. */
const EVERY_MS = 1000;
const MOST_BOARDS = 4;

export function TableroBoard({ client, scene: { night } }: BoardProps): JSX.Element {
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
      <ErrorNotice error={error} />
      <Slides items={boards.sort((one, other) => one.number - other.number)} most={MOST_BOARDS}>
        {(shown) => (
          <Grid class="matches" count={shown.length} shape={0.6}>
            {shown.map((match) => (
              <li key={match.id}>
                <MatchCard match={match} />
              </li>
            ))}
          </Grid>
        )}
      </Slides>
    </>
  );
}
