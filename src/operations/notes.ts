import type { Row } from '../platform/event-store/stream-kind.js';

/** Something stored that is not what the events say. */
export interface Finding {
  readonly type: 'finding';
  readonly streamId: string;
  readonly detail: string;
  readonly mended: boolean;
  /** With a projection's row: as it was stored, and as the events give it. Null stands for no row. */
  readonly stored?: Row | null;
  readonly replayed?: Row | null;
}

export interface Progress {
  readonly type: 'progress';
  readonly done: number;
  readonly total: number;
}

export interface Summary {
  readonly type: 'summary';
  readonly streams: number;
  readonly found: number;
  readonly mended: number;
}

/** What a verify or a rebuild says as it goes. The summary comes last, and only if it got to the end. */
export type Note = Finding | Progress | Summary;
