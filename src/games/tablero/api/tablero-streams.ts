import { Injectable } from '@nestjs/common';
import { type ClubEvent, forClub } from '../../../clubs/club-events.js';
import { type Progress, nightProgress, nightStreamKind } from '../../../nights/night-progress.js';
import type { CommandResult } from '../../../platform/event-store/command-group.js';
import { EventStore } from '../../../platform/event-store/event-store.js';
import type { StreamKind } from '../../../platform/event-store/stream-kind.js';
import type { Reaction, Streams } from '../../../platform/event-store/streams.js';
import { refused } from '../../../platform/http/problem.js';
import { droppedMatches } from '../projections/dropped-matches.js';
import { knockOutPlaces } from '../projections/knock-out-places.js';
import { matchRows } from '../projections/matches.js';
import { type MatchCommand, decideMatch } from '../rules/decide-match.js';
import { type NightCommand, decideNight } from '../rules/decide-night.js';
import { noShowsIn } from '../rules/knock-out.js';
import { type Match, type MatchEvent, NO_MATCH, evolveMatch } from '../rules/match.js';
import { NOT_STARTED, type NightEvent, type TableroNight, evolveNight } from '../rules/night.js';

/** Each match is a stream of its own, because nothing at one board bears on another. */
export const TABLERO_MATCH: StreamKind<Match, MatchCommand, MatchEvent> = {
  name: 'tablero-match',
  schemaVersion: 1,
  initial: NO_MATCH,
  decide: decideMatch,
  evolve: evolveMatch,
  projections: [matchRows],
};

export const TABLERO_NIGHT: StreamKind<TableroNight, NightCommand, NightEvent> = {
  name: nightStreamKind('tablero'),
  schemaVersion: 1,
  initial: NOT_STARTED,
  decide: decideNight,
  evolve: evolveNight,
  projections: [knockOutPlaces, droppedMatches, nightProgress(progressOf)],
};

/** Someone who was paired but never came has left, so that no draw goes to her. */
function progressOf(night: TableroNight): Progress | null {
  const { status, rules, finishedAt } = night;
  if (status === 'scheduled') return null;
  const noShows = noShowsIn(night);
  const players =
    noShows.length === 0
      ? night.players
      : night.players.map(({ id }) => ({ id, left: noShows.includes(id) }));
  return { status, round: 0, rules, players, finishedAt };
}

declare module '../../../clubs/club-events.js' {
  interface ClubEventData {
    MatchEnded: { readonly nightId: string; readonly matchId: string };
  }
}

const tellClub: Reaction<TableroNight, NightEvent> = (nightId, { before, events }, club) => {
  const news = events.flatMap((event): ClubEvent[] => {
    if (event.type === 'MatchEnded') return [{ type: event.type, nightId, matchId: event.matchId }];
    return event.type === 'NightStarted' || event.type === 'NightFinished'
      ? [{ type: event.type, nightId }]
      : [];
  });
  if (before.status === 'finished') news.push({ type: 'ResultsCorrected', nightId });
  return { publications: news.map((event) => forClub(club, event)) };
};

@Injectable()
export class TableroStreams {
  readonly matches: Streams<Match, MatchCommand, MatchEvent>;
  readonly nights: Streams<TableroNight, NightCommand, NightEvent>;

  constructor(store: EventStore) {
    this.matches = store.open(TABLERO_MATCH);
    this.nights = store.open(TABLERO_NIGHT, tellClub);
  }
}

/** Throws a refusal as a problem. */
export function accepted<State>(outcome: CommandResult<State>): CommandResult<State> {
  if (outcome.refusal) throw refused(outcome.refusal);
  return outcome;
}
