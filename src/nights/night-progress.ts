import type { Game } from '../games/list.js';
import { NO_CHANGES, type Projection } from '../platform/event-store/stream-kind.js';

/** What the calendar shows of a night's play, whatever its game. */
export interface Progress {
  readonly status: 'playing' | 'finished';
  readonly round: number;
  readonly rules: object;
  readonly players: readonly { readonly id: string; readonly left: boolean }[];
  readonly finishedAt: string | null;
}

/** The name of the streams that hold a game's nights. A stream's id is its night's. */
export function nightStreamKind(game: Game): string {
  return `${game}-night`;
}

/** `progressOf` gives null before the start. What has not changed must be the same object. */
export function nightProgress<State>(
  progressOf: (state: State) => Progress | null,
): Projection<State> {
  return {
    table: 'night_progress',
    streamColumn: 'night_id',
    keyColumns: [],
    valueColumns: ['status', 'round', 'rules', 'players', 'finished_at'],
    changes: (before, after) => {
      const [was, now] = [progressOf(before), progressOf(after)];
      if (!now) return was ? { put: [], drop: [{}] } : NO_CHANGES;
      if (was && isSame(was, now)) return NO_CHANGES;
      const { status, round, rules, finishedAt } = now;
      const players = now.players.map(({ id, left }) => ({ id, left }));
      return { put: [{ status, round, rules, players, finished_at: finishedAt }], drop: [] };
    },
  };
}

function isSame(was: Progress, now: Progress): boolean {
  return (
    was.status === now.status &&
    was.round === now.round &&
    was.rules === now.rules &&
    was.players === now.players
  );
}
