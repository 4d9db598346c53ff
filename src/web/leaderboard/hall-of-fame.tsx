import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { readAll, useReads } from '../ui/cache.js';
import { Loading } from '../ui/loading-screen.js';
import { listed, nameOf } from '../ui/words.js';
import type { Reader } from './reader.js';
import { RecordList, isOfOneNight, recordsOfSeasons } from './records.js';

const IN_THE_CLUB: readonly string[] = ['organiser', 'scorekeeper', 'member'];
const EVERY_MS = 60_000;

interface Props {
  readonly reader: Reader;
  /** It names the club and the game. */
  readonly season: Models['Season'];
  readonly seasons: readonly Models['Season'][];
}

export function HallOfFame({ reader, season, seasons }: Props): JSX.Element {
  const { client, me, hrefOf } = reader;
  const { clubId: club, game } = season;
  const ofTheGame = seasons.filter((each) => each.game === game);
  const isInTheClub = IN_THE_CLUB.includes(me?.role ?? '');
  const { value, error } = useReads(
    [
      readAll(client, 'listChampions', { club }),
      {
        name: 'allTimeRecords',
        of: { club, game, isInTheClub },
        load: async () =>
          isInTheClub
            ? (await client.readClubRecords({ club, game })).items
            : recordsOfSeasons(client, ofTheGame),
      },
    ],
    EVERY_MS,
  );
  if (!value) return <Loading error={error} />;

  const champions = value[0].filter((each) => each.game === game && each.winners.length > 0);
  const records = value[1];
  return (
    <div class="hall-of-fame">
      <section class="card">
        <h2>Champions</h2>
        {champions.length === 0 && <p>The first will be here when a season has ended.</p>}
        <ol class="records">
          {champions.map(({ seasonId, name, winners }) => (
            <li key={seasonId}>
              <Trophy />
              <p>
                <a href={hrefOf(`/review/${seasonId}`)}>{name}</a>
                <b class="champion">{listed(winners.map(nameOf))}</b>
              </p>
            </li>
          ))}
        </ol>
      </section>
      <section class="card">
        <h2>Records</h2>
        {records.length === 0 && <p>Nobody has set one yet.</p>}
        <RecordList records={records} />
        {!isInTheClub && ofTheGame.length > 1 && !records.every(isOfOneNight) && (
          <p class="why">Runs are counted within a season.</p>
        )}
      </section>
    </div>
  );
}

export function Trophy(): JSX.Element {
  return (
    <svg class="trophy" viewBox="0 0 24 24" aria-hidden="true">
      <path fill="none" d="M6.5 5h-4c0 4 1.5 6 5 6.5M17.5 5h4c0 4-1.5 6-5 6.5" />
      <path d="M6.5 2.5h11V9a5.5 5.5 0 0 1-4.2 5.3V18H17v3.5H7V18h3.7v-3.7A5.5 5.5 0 0 1 6.5 9z" />
    </svg>
  );
}
