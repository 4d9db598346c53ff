import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Client, type Models, createClient } from '../../../../client/index.js';
import { Banner } from '../../../board/banner.js';
import { Grid } from '../../../board/grid.js';
import { FittedLine } from '../../../board/shrink-to-fit.js';
import { Slides } from '../../../board/slides.js';
import { read, readAll, useReads } from '../../../ui/cache.js';
import { ErrorNotice } from '../../../ui/errors.js';
import { counted, say, whenIs } from '../../../ui/words.js';
import type { BoardProps } from '../../definition.js';
import { Bracket } from '../knock-out/bracket.js';
import { type Part, inPlay, partsOf } from '../knock-out/parts.js';
import { MatchCard } from '../match-card.js';
import { championOf } from '../match-words.js';
import { useMatch } from '../use-match.js';

type Match = Models['Match'];
type Screen = { boards: Match[] } | { part: Part };

/** Each board on screen has a feed, and a browser allows only six connections to a host. */
const MOST_BOARDS = 4;

export function TableroBoard({ client, scene: { night } }: BoardProps): JSX.Element {
  const at = { night: night.id };
  const { value, error } = useReads([
    readAll(client, 'listMatches', at),
    read(client, 'readKnockOut', at),
  ]);
  const boardsClient = useMemo(() => withOwnConnections(client), [client]);
  const [matches = [], knockOut] = value ?? [];
  const held = matches.filter(
    ({ id, cancelled }) => !cancelled && !knockOut?.droppedMatchIds.includes(id),
  );
  const playing = held.filter(({ winner }) => !winner);
  const parts = knockOut ? inPlay(partsOf(knockOut)) : [];
  // Without a bracket to tell them, the latest results take whatever room is left.
  const room = parts.length > 0 ? 0 : Math.max(0, MOST_BOARDS - playing.length);
  const results = held
    .filter(({ winner }) => winner)
    .reverse()
    .slice(0, room);
  const boards = [...playing, ...results].sort((one, other) => one.number - other.number);
  const call =
    held.length > 0
      ? `${counted(playing.length, 'match', 'matches')} in play`
      : whenIs(night.startsAt);

  const draw = (screen: Screen): JSX.Element =>
    'part' in screen ? (
      <Bracket part={screen.part} name={(name) => <FittedLine text={name} />} />
    ) : (
      <Grid class="matches" count={screen.boards.length} shape={0.6}>
        {screen.boards.map((match) => (
          <li key={match.id}>
            {match.winner ? (
              <MatchCard match={match} />
            ) : (
              <LiveMatch client={boardsClient} listed={match} />
            )}
          </li>
        ))}
      </Grid>
    );
  return (
    <>
      <Banner
        title={parts.length > 0 ? 'Tablero knock-out' : say('Tablero night')}
        call={(knockOut && championOf(knockOut)) ?? call}
      />
      <ErrorNotice error={error} />
      <Slides items={screensOf(parts, boards)} most={1}>
        {([screen]) => screen && draw(screen)}
      </Slides>
    </>
  );
}

function LiveMatch({ client, listed }: { client: Client; listed: Match }): JSX.Element {
  const { match = listed } = useMatch(client, listed.id);
  return <MatchCard match={match} />;
}

/** The bracket and the boards take turns, so that neither is away for long. */
function screensOf(parts: readonly Part[], boards: readonly Match[]): Screen[] {
  const groups = Math.ceil(boards.length / MOST_BOARDS);
  const size = Math.ceil(boards.length / groups);
  return Array.from({ length: Math.max(parts.length, groups) }, (_, turn): Screen[] => {
    const part = parts[turn % parts.length];
    const from = (turn % groups) * size;
    return [
      ...(part ? [{ part }] : []),
      ...(groups > 0 ? [{ boards: boards.slice(from, from + size) }] : []),
    ];
  }).flat();
}

/**
 * The laptop that drives the television often has the desk open too, and the two would use up all six
 * connections. A browser counts requests without cookies apart.
 */
function withOwnConnections({ connection }: Client): Client {
  return createClient({
    ...connection,
    fetch: (address, request) => fetch(address, { ...request, credentials: 'omit' }),
  });
}
