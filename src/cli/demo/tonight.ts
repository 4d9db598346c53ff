import { randomInt } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { type Client, type Models, Refused } from '../../client/index.js';
import { type BunkoSeason, ROUNDS } from './bunko-season.js';
import { describeRound } from './printouts.js';
import { type SampleClub, withKey } from './sample-club.js';

/** How long the room takes to change tables, in rolls. */
const BREAK = 10;

export interface Pace {
  /** The time between a table's rolls. */
  readonly paceMs: number;
  /** Aborts when the demo is told to stop. */
  readonly signal: AbortSignal;
}

/**
 * Plays the night as a room would: each table on its own key, all at once.
 * Bells are forced, because a visitor may have reopened a round from a scorepad.
 */
export async function playTonight(
  { api, players }: SampleClub,
  { tonight, tableKeys }: BunkoSeason,
  pace: Pace,
): Promise<void> {
  for (let number = 1; number <= ROUNDS; number++) {
    const round = { night: tonight.id, round: number };
    await api.ringBell(round, { kind: 'open', force: true });
    await Promise.all(
      tableKeys.map(({ table, key }) => playTable(withKey(api, key), { ...round, table }, pace)),
    );
    console.log(describeRound(await api.readRound(round), players));
    await pause(pace.paceMs * BREAK, null, { signal: pace.signal });
  }
  await api.finishNight({ night: tonight.id }, { force: true });
}

async function playTable(
  api: Client,
  table: Parameters<Client['postRoll']>[0],
  { paceMs, signal }: Pace,
): Promise<void> {
  let tally: Models['Tally'] = await api.readTable(table);
  while (tally.turn !== null) {
    if (paceMs > 0) await pause(paceMs / 2 + randomInt(paceMs), null, { signal });
    try {
      ({ tally } = await api.postRoll(table, {
        number: tally.nextRoll,
        random: true,
      }));
    } catch (error) {
      // Another table rang the bell, or a visitor tapped this table's scorepad.
      if (!(error instanceof Refused)) throw error;
      tally = await api.readTable(table);
    }
  }
}
