import { Injectable } from '@nestjs/common';
import { EventStore } from '../event-store/event-store.js';
import { LiveFeed } from '../event-store/live-feed.js';
import type { StreamKind } from '../event-store/stream-kind.js';
import type { Streams } from '../event-store/streams.js';
import type { Outcome } from '../event-store/command-group.js';
import { type MatchCommand, decideMatch } from '../games/tablero/decide-match.js';
import { type NightCommand, decideNight } from '../games/tablero/decide-night.js';
import { type Match, type MatchEvent, NO_MATCH, evolveMatch } from '../games/tablero/match.js';
import { NOT_STARTED, type Night, type NightEvent, evolveNight } from '../games/tablero/night.js';
import { refused } from '../http/problem.js';
import { nightProgress, nightStreamKind } from '../seasons/night-progress.js';
import { matchRows } from './matches.projection.js';

/** Each match is a stream of its own, because nothing at one board bears on another. */
export const TABLERO_MATCH: StreamKind<Match, MatchCommand, MatchEvent> = {
  name: 'tablero-match',
  schemaVersion: 1,
  initial: NO_MATCH,
  decide: decideMatch,
  evolve: evolveMatch,
  projections: [matchRows],
};

export const TABLERO_NIGHT: StreamKind<Night, NightCommand, NightEvent> = {
  name: nightStreamKind('tablero'),
  schemaVersion: 1,
  initial: NOT_STARTED,
  decide: decideNight,
  evolve: evolveNight,
  projections: [
    nightProgress(({ status, rules, players, finishedAt }: Night) =>
      status === 'scheduled' ? null : { status, round: 0, rules, players, finishedAt },
    ),
  ],
};

@Injectable()
export class TableroStreams {
  readonly matches: Streams<Match, MatchCommand, MatchEvent>;
  readonly nights: Streams<Night, NightCommand, NightEvent>;

  constructor(
    store: EventStore,
    private readonly feed: LiveFeed,
  ) {
    this.matches = store.open(TABLERO_MATCH);
    this.nights = store.open(TABLERO_NIGHT);
  }

  /** Wakes the feeds of streams that were written in a transaction, once it has committed. */
  announce(...ids: string[]): void {
    for (const id of ids) this.feed.announce(id);
  }
}

/** Throws a refusal as a problem. */
export function accepted<State>(outcome: Outcome<State>): Outcome<State> {
  if (outcome.refusal) throw refused(outcome.refusal);
  return outcome;
}
