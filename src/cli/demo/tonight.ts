import { randomInt } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { RollAnswer } from '../../games/bunko/api/rolls.dto.js';
import type { Round } from '../../games/bunko/api/rounds.dto.js';
import type { Tally } from '../../games/bunko/api/tables.dto.js';
import { type BunkoSeason, ROUNDS } from './bunko-season.js';
import { type DemoApi, Refused } from './demo-api.js';
import { describeRound } from './printouts.js';
import type { SampleClub } from './sample-club.js';

/** How long the room takes to change tables, in rolls. */
const BREAK = 10;

/**
 * Plays the night as a room would: each table on its own key, all at once.
 * Bells are forced, because a visitor may have reopened a round from a scorepad.
 */
export async function playTonight(
  { api, players }: SampleClub,
  { tonight, tableKeys }: BunkoSeason,
  paceMs: number,
): Promise<void> {
  for (let number = 1; number <= ROUNDS; number++) {
    const round = `/v1/nights/${tonight.id}/rounds/${number}`;
    await api.post(`${round}/bells`, { kind: 'open', force: true });
    await Promise.all(
      tableKeys.map(({ table, key }) =>
        playTable(api.withKey(key ?? ''), `${round}/tables/${table}`, paceMs),
      ),
    );
    console.log(describeRound(await api.get<Round>(round), players));
    await pause(paceMs * BREAK, null, { signal: api.signal });
  }
  await api.post(`/v1/nights/${tonight.id}/finish`, { force: true });
}

async function playTable(api: DemoApi, table: string, paceMs: number): Promise<void> {
  let tally = await api.get<Tally>(table);
  while (tally.turn !== null) {
    if (paceMs > 0) await pause(paceMs / 2 + randomInt(paceMs), null, { signal: api.signal });
    try {
      ({ tally } = await api.post<RollAnswer>(`${table}/rolls`, {
        number: tally.nextRoll,
        random: true,
      }));
    } catch (error) {
      // Another table rang the bell, or a visitor tapped this table's scorepad.
      if (!(error instanceof Refused)) throw error;
      tally = await api.get<Tally>(table);
    }
  }
}
