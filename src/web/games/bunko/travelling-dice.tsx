import type { JSX } from 'preact';
import type { Client, Models } from '../../../client/index.js';
import { markFigure } from '../../../games/figures.js';
import { read, useRead } from '../../ui/cache.js';
import { headingOf } from '../../ui/figures.js';
import { listed, nameOf, say } from '../../ui/words.js';

const WON_BY: Readonly<Partial<Record<string, string>>> = {
  'last-bunko': 'Bunko',
  'last-bunkette': 'Bunkette',
  'last-wipeout': 'wipeout',
  'last-triple': 'three of a kind',
};

/** A pad hears only its own table's rolls, so the holders are asked for now and then. */
const EVERY_MS = 4000;
const MOST_NAMED = 3;

/** Who holds each travelling die. */
export function TravellingDice({
  client,
  night,
}: {
  client: Client;
  night: Models['Night'];
}): JSX.Element | null {
  const reading = read(client, 'readTravellingDice', { night: night.id });
  const dice = useRead(reading).value?.dice ?? [];
  useRead(reading, dice.length > 0 && night.status === 'playing' ? EVERY_MS : undefined);
  if (dice.length === 0) return null;
  return (
    <ul class="travelling-dice" aria-label="Travelling dice">
      {dice.map(({ by, mark, holders }) => (
        <li key={`${by} ${mark ?? ''}`}>
          Last {mark ? headingOf(markFigure(mark), night.rules) : say(WON_BY[by] ?? by)}:{' '}
          <b>
            {holders.length > MOST_NAMED
              ? `${holders.length} players`
              : listed(holders.map(nameOf)) || 'nobody yet'}
          </b>
        </li>
      ))}
    </ul>
  );
}
