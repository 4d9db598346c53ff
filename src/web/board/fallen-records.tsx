import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Client, type Models, everyItem } from '../../client/index.js';
import {
  type ClubRecord,
  bestOf,
  idOf,
  isOfOneNight,
  recordsOfSeasons,
  someNames,
  titleOf,
} from '../leaderboard/records.js';
import { read, useRead } from '../ui/cache.js';
import { usePassingWords } from '../ui/passing-words.js';

/** A match may end without the night's own log moving on. */
const EVERY_MS = 15_000;
const SHOWN_MS = 20_000;

/** Announces a club record that an earlier night held, at the moment when tonight breaks it. */
export function FallenRecords({
  client,
  night,
}: {
  client: Client;
  night: Models['Night'];
}): JSX.Element {
  const season = night.seasonId;
  const ofThisSeason = useRead(read(client, 'readSeasonRecords', { season }), EVERY_MS).value;
  const ofTheOthers = useRead({
    name: 'otherSeasonsRecords',
    of: { season },
    load: () => recordsOfOtherSeasons(client, season),
  }).value;
  const [words, announce] = usePassingWords(SHOWN_MS);
  const before = useRef<readonly ClubRecord[]>([]);
  useEffect(() => {
    if (!ofThisSeason || !ofTheOthers) return;
    const now = bestOf([...ofTheOthers, ...ofThisSeason.items]).filter(isOfOneNight);
    const lines = now.flatMap((record) => {
      const old = before.current.find((each) => idOf(each) === idOf(record));
      const hasFallen =
        old &&
        old.value < record.value &&
        old.holders.some(({ nightId }) => nightId !== night.id) &&
        record.holders.every(({ nightId }) => nightId === night.id);
      return hasFallen
        ? `${titleOf(record)}: ${record.value}, by ${someNames(record.holders)}. It was ${old.value}.`
        : [];
    });
    before.current = now;
    if (lines.length > 0) announce(lines.join('\n'));
  }, [ofThisSeason, ofTheOthers]);

  return (
    <div class="fallen-record" role="status">
      {words && (
        <>
          <b>New club record!</b>
          <p class="lines">{words}</p>
        </>
      )}
    </div>
  );
}

async function recordsOfOtherSeasons(client: Client, season: string): Promise<ClubRecord[]> {
  const { clubId, game } = await client.readSeason({ season });
  const seasons = await everyItem(client.listSeasons, { club: clubId });
  const others = seasons.filter((each) => each.game === game && each.id !== season);
  return recordsOfSeasons(client, others);
}
