import { OrderedMap } from 'immutable';
import {
  type KeyedEvent,
  NO_USED_KEYS,
  type UsedKeys,
  remember,
} from '../../../platform/idempotency/idempotency-key.js';
import type { BySide, Side } from '../../shared-rules.js';
import type { MatchResult } from './match.js';
import type { PlannedRound } from './round-robin.js';
import { CASUAL, type TableroRules } from './rules.js';

export interface Entrants {
  readonly from: 'players' | 'rsvps';
  readonly players: readonly string[];
}

export interface Plan extends Entrants {
  readonly rounds: readonly PlannedRound[];
}

export interface KnockOutPlan {
  /** In order of seeding. */
  readonly players: readonly string[];
  /** The first round from top to bottom, two by two. Null is a bye. */
  readonly draw: readonly (string | null)[];
  /** The matches up to this number were played before the night's knock-out, and are no part of it. */
  readonly afterMatch: number;
  readonly thirdPlace?: boolean;
  /** The matches that it took over from a plan that was withdrawn. */
  readonly matchIds?: readonly string[];
}

export interface KnockOut extends Required<KnockOutPlan> {
  /** Every match that has been paired in it or taken over, even if it has no place now. */
  readonly matchIds: readonly string[];
  /** In the order of their withdrawing. */
  readonly withdrawn: readonly string[];
}

// These shapes are stored for good.
interface EventData {
  NightStarted: { rules: TableroRules };
  NightFinished: { at: string };
  RoundRobinPlanned: Plan;
  RoundRobinWithdrawn: object;
  KnockOutPlanned: KnockOutPlan;
  KnockOutWithdrawn: object;
  EntrantWithdrawn: { playerId: string };
  EntrantReinstated: { playerId: string };
  /** `newcomers` are those of the two whose first match of the night it is. */
  MatchPaired: {
    matchId: string;
    players: BySide<string>;
    newcomers: readonly string[];
    /** It was paired as a fixture of the knock-out. 0.2.0 did not say. */
    inBracket?: boolean;
  };
  MatchEnded: { matchId: string; winner: Side; skunk: boolean };
  MatchCancelled: { matchId: string };
  MatchResumed: { matchId: string };
}

export type NightEvent<Type extends keyof EventData = keyof EventData> = {
  [Each in Type]: Readonly<{ type: Each } & EventData[Each]> & KeyedEvent;
}[Type];

export interface NightMatch {
  readonly id: string;
  readonly players: BySide<string>;
  readonly result: MatchResult;
}

/** A night knows who plays whom and how it ended. The play is in each match's own stream. */
export interface TableroNight {
  readonly status: 'scheduled' | 'playing' | 'finished';
  readonly finishedAt: string | null;
  readonly rules: TableroRules;
  /** Everyone who has been paired. Nobody needs to leave, as no seat is kept for her. */
  readonly players: readonly { readonly id: string; readonly left: false }[];
  /** By id, in the order of their pairing. */
  readonly matches: OrderedMap<string, NightMatch>;
  readonly plan: Plan | null;
  readonly knockOut: KnockOut | null;
  /** The `afterMatch` of its first knock-out, which any later one keeps. */
  readonly knockOutAfter: number | null;
  readonly usedKeys: UsedKeys;
}

export const NOT_STARTED: TableroNight = {
  status: 'scheduled',
  finishedAt: null,
  rules: CASUAL,
  players: [],
  matches: OrderedMap(),
  plan: null,
  knockOut: null,
  knockOutAfter: null,
  usedKeys: NO_USED_KEYS,
};

export function evolveNight(night: TableroNight, event: NightEvent): TableroNight {
  return {
    ...night,
    usedKeys: remember(night.usedKeys, event.attempt),
    ...changesFrom(night, event),
  };
}

function changesFrom(night: TableroNight, event: NightEvent): Partial<TableroNight> {
  switch (event.type) {
    case 'NightStarted':
      return { status: 'playing', rules: event.rules };
    case 'NightFinished':
      return { status: 'finished', finishedAt: event.at };
    case 'RoundRobinPlanned':
      return { plan: { from: event.from, players: event.players, rounds: event.rounds } };
    case 'RoundRobinWithdrawn':
      return { plan: null };
    case 'KnockOutPlanned': {
      const { players, draw, afterMatch, thirdPlace = false, matchIds = [] } = event;
      const knockOut = { players, draw, afterMatch, thirdPlace, matchIds, withdrawn: [] };
      return { knockOut, knockOutAfter: afterMatch };
    }
    case 'EntrantWithdrawn':
    case 'EntrantReinstated': {
      if (!night.knockOut) return {};
      const withdrawn = night.knockOut.withdrawn.filter((id) => id !== event.playerId);
      if (event.type === 'EntrantWithdrawn') withdrawn.push(event.playerId);
      return { knockOut: { ...night.knockOut, withdrawn } };
    }
    case 'KnockOutWithdrawn':
      return { knockOut: null };
    case 'MatchPaired': {
      const { matchId: id, players, inBracket } = event;
      const { knockOut } = night;
      const newcomers = event.newcomers.map((player) => ({ id: player, left: false as const }));
      return {
        players: newcomers.length > 0 ? [...night.players, ...newcomers] : night.players,
        matches: night.matches.set(id, { id, players, result: { status: 'playing' } }),
        knockOut:
          knockOut && inBracket ? { ...knockOut, matchIds: [...knockOut.matchIds, id] } : knockOut,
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

function withResult(
  { matches }: TableroNight,
  id: string,
  result: MatchResult,
): Partial<TableroNight> {
  return { matches: matches.update(id, (match) => match && { ...match, result }) };
}
