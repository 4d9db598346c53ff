import { isDeepStrictEqual } from 'node:util';
import {
  NO_CHANGES,
  type Projection,
  type Row,
} from '../../../platform/event-store/stream-kind.js';
import type { Match } from '../rules/match.js';

/** One row a match, from its start. Standings and prizes read those that have a winner. */
export const matchRows: Projection<Match> = {
  table: 'matches',
  streamColumn: 'id',
  keyColumns: [],
  valueColumns: [
    'night_id',
    'number',
    'player_a',
    'player_b',
    'winner',
    'skunk',
    'lines_a',
    'lines_b',
    'toasts_a',
    'toasts_b',
  ],
  changes: (before, after) => {
    const row = rowOf(after);
    return row && !isDeepStrictEqual(row, rowOf(before)) ? { put: [row], drop: [] } : NO_CHANGES;
  },
};

function rowOf({ pairing, position: { winner, skunk, lines, toasts } }: Match): Row | null {
  return (
    pairing && {
      night_id: pairing.nightId,
      number: pairing.number,
      player_a: pairing.players.a,
      player_b: pairing.players.b,
      winner,
      skunk,
      lines_a: lines.a,
      lines_b: lines.b,
      toasts_a: toasts.a,
      toasts_b: toasts.b,
    }
  );
}
