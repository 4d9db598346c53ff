import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Client, type Models, everyItem, serverClock } from '../../client/index.js';
import { PageChoice, type PageOption } from '../leaderboard/page-choice.js';
import type { Reader } from '../leaderboard/reader.js';
import { useRead } from '../ui/cache.js';
import { DialogButton } from '../ui/dialog.js';
import { Die } from '../ui/dice.js';
import { needsKey } from '../ui/errors.js';
import { SharedLinks } from '../ui/links.js';
import { LoadingScreen } from '../ui/loading-screen.js';
import { Copyable } from '../ui/sharing.js';
import { dayAmong, nameOf, speak } from '../ui/words.js';
import { ClubYear } from './club-year.js';
import { OwnYear } from './own-year.js';
import type { YearProps } from './tiles.js';

interface Year extends YearProps {
  readonly club: Models['Club'];
  readonly players: readonly Models['Standing'][];
}

interface Props {
  readonly reader: Reader;
  readonly season: string;
  /** Without one it is the club's year. */
  readonly player?: string;
}

export function ReviewPage({ reader, season: id, player }: Props): JSX.Element {
  const { client } = reader;
  const { value, error } = useRead({
    name: 'year',
    of: { season: id, player, as: client.connection.key },
    load: () => readYear(client, id, player),
  });
  const shutOut = needsKey(error);
  useEffect(() => {
    if (shutOut) reader.dropKey();
  }, [shutOut]);
  if (!value || shutOut) return <LoadingScreen error={error} />;

  const { club, season, review } = value;
  speak(club.words);
  const dayOf = dayAmong(review.nights);
  const ends = new Set([review.nights[0], review.nights.at(-1)]);
  const days = [...ends].flatMap((night) => (night ? dayOf(night.startsAt) : []));
  return (
    <main class="column review">
      <header>
        <div>
          <p>{review.player ? `${club.name} · ${season.name}` : club.name}</p>
          <h1>{review.player ? nameOf(review.player) : season.name}</h1>
          <p>{['The year in review', days.join(' to ')].filter(Boolean).join(' · ')}</p>
        </div>
        <div class="tumbling">
          {[6, 6, 6].map((face, index) => (
            <Die key={index} face={face} />
          ))}
        </div>
      </header>
      <Controls reader={reader} year={value} />
      {review.player === null && (
        <p class="notice">That player has no result in this season, so this is the club's year.</p>
      )}
      {review.nights.length === 0 && <p class="card">Nobody has a result in this season yet.</p>}
      {review.player && <OwnYear {...value} own={review.player} />}
      {!review.player && review.nights.length > 0 && <ClubYear {...value} />}
    </main>
  );
}

function Controls({ reader, year }: { reader: Reader; year: Year }): JSX.Element {
  const { club, season, review, players } = year;
  const shown = review.player?.playerId;
  const pathOf = (player?: string): string =>
    `/review/${season.id}${player ? `?player=${player}` : ''}`;
  const choice = (title: string, player?: string): PageOption => ({
    title,
    address: reader.hrefOf(pathOf(player)),
    current: player === shown,
  });
  const people = players
    .map((each) => choice(nameOf(each), each.playerId))
    .sort((one, other) => one.title.localeCompare(other.title));
  const print = (): void => {
    window.print();
  };
  return (
    <nav aria-label="Year in review">
      <PageChoice label="Whose year" pages={[choice('The whole club'), ...people]} />
      <button onClick={print}>Print</button>
      <DialogButton words="Share" title="Share this page">
        {() => (
          <>
            <p>
              {club.public || reader.viewerKey
                ? 'Whoever has the link sees names and scores. She sees no addresses, and can change nothing.'
                : "The club is private, and the link holds no key of yours, so it asks for the reader's own. For someone outside the club, print the page or save it as a PDF."}
            </p>
            <SharedLinks>
              {(linkTo) => (
                <Copyable
                  what="link"
                  text={linkTo(pathOf(shown), club.public ? null : reader.viewerKey)}
                />
              )}
            </SharedLinks>
          </>
        )}
      </DialogButton>
      <a href={reader.hrefOf(`/standings/${season.id}`)}>Leaderboard</a>
    </nav>
  );
}

async function readYear(client: Client, id: string, playerId?: string): Promise<Year> {
  const [season, review, players] = await Promise.all([
    client.readSeason({ season: id }),
    client.readReview({ season: id, playerId }),
    everyItem(client.readStandings, { season: id }),
  ]);
  const club = await client.readClub({ club: season.clubId });
  const now = serverClock(client.connection).now();
  // Sweden writes a date as the API does.
  const today = new Date(now).toLocaleDateString('sv', { timeZone: club.timeZone });
  return { club, season, review, players, isOver: season.endsOn < today };
}
