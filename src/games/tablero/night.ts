import { OrderedMap } from 'immutable';
import { type Attempted, type Attempts, NO_ATTEMPTS, remember } from '../attempts.js';
import type { BySide, Side } from '../sides.js';
import type { Result } from './match.js';
import type { PlannedRound } from './round-robin.js';
import { CASUAL, type TableroRules } from './rules.js';

export interface Entrants {
  readonly from: 'players' | 'rsvps';
  readonly players: readonly string[];
}

export interface Plan extends Entrants {
  readonly rounds: readonly PlannedRound[];
}

// These shapes are stored for good.
interface EventData {
  NightStarted: { rules: TableroRules };
  NightFinished: { at: string };
  RoundRobinPlanned: Plan;
  RoundRobinWithdrawn: object;
  /** `newcomers` are those of the two whose first match of the night it is. */
  MatchPaired: { matchId: string; players: BySide<string>; newcomers: readonly string[] };
  MatchEnded: { matchId: string; winner: Side; skunk: boolean };
  MatchCancelled: { matchId: string };
  MatchResumed: { matchId: string };
}

export type NightEvent<Type extends keyof EventData = keyof EventData> = {
  [Each in Type]: Readonly<{ type: Each } & EventData[Each]> & Attempted;
}[Type];

export interface NightMatch {
  readonly id: string;
  readonly players: BySide<string>;
  readonly result: Result;
}

/** A night knows who plays whom and how it ended. The play is in each match's own stream. */
export interface Night {
  readonly status: 'scheduled' | 'playing' | 'finished';
  readonly finishedAt: string | null;
  readonly rules: TableroRules;
  /** Everyone who has been paired. Nobody needs to leave, as no seat is kept for her. */
  readonly players: readonly { readonly id: string; readonly left: false }[];
  /** By id, in the order of their pairing. */
  readonly matches: OrderedMap<string, NightMatch>;
  readonly plan: Plan | null;
  readonly attempts: Attempts;
}

export const NOT_STARTED: Night = {
  status: 'scheduled',
  finishedAt: null,
  rules: CASUAL,
  players: [],
  matches: OrderedMap(),
  plan: null,
  attempts: NO_ATTEMPTS,
};

export function evolveNight(night: Night, event: NightEvent): Night {
  return {
    ...night,
    attempts: remember(night.attempts, event.attempt),
    ...changesFrom(night, event),
  };
}

function changesFrom(night: Night, event: NightEvent): Partial<Night> {
  switch (event.type) {
    case 'NightStarted':
      return { status: 'playing', rules: event.rules };
    case 'NightFinished':
      return { status: 'finished', finishedAt: event.at };
    case 'RoundRobinPlanned':
      return { plan: { from: event.from, players: event.players, rounds: event.rounds } };
    case 'RoundRobinWithdrawn':
      return { plan: null };
    case 'MatchPaired': {
      const { matchId: id, players } = event;
      const newcomers = event.newcomers.map((player) => ({ id: player, left: false as const }));
      return {
        players: newcomers.length > 0 ? [...night.players, ...newcomers] : night.players,
        matches: night.matches.set(id, { id, players, result: { status: 'playing' } }),
      };
    }
    case 'MatchEnded': {
      const { matchId, winner, skunk } = event;
      return withResult(night, matchId, { status: 'over', winner, skunk });
    }
    case 'MatchCancelled':
      return withResult(night, event.matchId, { status: 'cancelled' });
    case 'MatchResumed':
      return withResult(night, event.matchId, { status: 'playing' });
  }
}

function withResult({ matches }: Night, id: string, result: Result): Partial<Night> {
  return { matches: matches.update(id, (match) => match && { ...match, result }) };
}
