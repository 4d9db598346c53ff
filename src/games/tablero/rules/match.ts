import { List, Stack } from 'immutable';
import {
  type KeyedEvent,
  NO_USED_KEYS,
  type UsedKeys,
  remember,
} from '../../../platform/idempotency/idempotency-key.js';
import type { BySide, Side } from '../../shared-rules.js';
import type { Action } from './actions.js';
import { type Position, firstPosition } from './position.js';
import { CASUAL, type TableroRules } from './rules.js';

export interface Pairing {
  readonly nightId: string;
  /** Its place among the night's matches, from 1. */
  readonly number: number;
  readonly players: BySide<string>;
  readonly rules: TableroRules;
}

// These shapes are stored for good. Each event carries the position that it leads to, so that
// mending a rule never changes a match that was played.
interface EventData {
  MatchStarted: Pairing & { position: Position };
  ActionTaken: { number: number; action: Action; position: Position };
  ActionUndone: { number: number; position: Position };
  MatchCancelled: object;
  MatchResumed: object;
}

export type MatchEvent<Type extends keyof EventData = keyof EventData> = {
  [Each in Type]: Readonly<{ type: Each } & EventData[Each]> & KeyedEvent;
}[Type];

export interface TakenAction {
  readonly number: number;
  readonly action: Action;
  /** The client's, if it gave one. */
  readonly id: string | undefined;
  readonly before: Position;
  readonly undone: boolean;
}

export interface Match {
  /** Null until the match is started. */
  readonly pairing: Pairing | null;
  readonly position: Position;
  readonly cancelled: boolean;
  /** Every action by its number less one, those undone too. */
  readonly actions: List<TakenAction>;
  /** The actions that stand, with the last on top. */
  readonly standing: Stack<TakenAction>;
  readonly usedKeys: UsedKeys;
}

export const NO_MATCH: Match = {
  pairing: null,
  position: firstPosition(CASUAL),
  cancelled: false,
  actions: List(),
  standing: Stack(),
  usedKeys: NO_USED_KEYS,
};

export function nextActionIn({ actions }: Match): number {
  return actions.size + 1;
}

export function pairingOf({ pairing }: Match): Pairing {
  if (!pairing) throw new RangeError('The match has not been started.');
  return pairing;
}

/** As much of a match as its night is told. */
export type MatchResult =
  | { readonly status: 'playing' | 'cancelled' }
  | { readonly status: 'over'; readonly winner: Side; readonly skunk: boolean };

export function resultOf({ cancelled, position: { winner, skunk } }: Match): MatchResult {
  if (winner) return { status: 'over', winner, skunk };
  return { status: cancelled ? 'cancelled' : 'playing' };
}

/** Copies an event into the match. No rule is applied here, so a replay never depends on one. */
export function evolveMatch(match: Match, event: MatchEvent): Match {
  return {
    ...match,
    usedKeys: remember(match.usedKeys, event.attempt),
    ...changesFrom(match, event),
  };
}

function changesFrom(match: Match, event: MatchEvent): Partial<Match> {
  switch (event.type) {
    case 'MatchStarted': {
      const { nightId, number, players, rules, position } = event;
      return { pairing: { nightId, number, players, rules }, position };
    }
    case 'ActionTaken': {
      const { number, action, position, attempt } = event;
      const taken = { number, action, id: attempt?.id, before: match.position, undone: false };
      return { position, actions: match.actions.push(taken), standing: match.standing.push(taken) };
    }
    case 'ActionUndone':
      return {
        position: event.position,
        actions: match.actions.update(
          event.number - 1,
          (taken) => taken && { ...taken, undone: true },
        ),
        standing: match.standing.pop(),
      };
    case 'MatchCancelled':
      return { cancelled: true };
    case 'MatchResumed':
      return { cancelled: false };
  }
}
