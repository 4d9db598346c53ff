import type { SheetChange } from '../../../nights/sheet-changes.dto.js';
import { roundChanges, seatingAfterCorrection, sheetChanges } from '../rules/changes.js';
import type { Played } from './bunko-nights.js';
import type { RoundCorrection } from './tables.dto.js';
import { mapSeats } from './views.js';

/** For the answer to any write that can change a score sheet. */
export function showChanges(played: Played): { changes: SheetChange[] } {
  return { changes: withTodaysIds(played, sheetChanges(played.before, played.night)) };
}

/** For the answer to a write that changes a round's results or seats. */
export function showCorrection(played: Played, round: number): RoundCorrection {
  const { before, night, resolve } = played;
  const tables = seatingAfterCorrection(before, night, round);
  return {
    ...showChanges(played),
    roundChanges: withTodaysIds(played, roundChanges(before, night, round)),
    nextSeating: tables?.map((seats) => mapSeats(seats, resolve)) ?? null,
  };
}

export function withTodaysIds({ resolve }: Played, changes: readonly SheetChange[]): SheetChange[] {
  return changes.map(({ playerId, figure, from, to }) => ({
    playerId: resolve(playerId),
    figure,
    from,
    to,
  }));
}
