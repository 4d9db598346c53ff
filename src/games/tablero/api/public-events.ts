import type { PublicStream } from '../../../feeds/event-feeds.js';
import type { Action } from '../rules/actions.js';
import type { MatchEvent } from '../rules/match.js';
import type { NightEvent } from '../rules/night.js';
import type { MatchAction } from './actions.dto.js';
import { showPosition } from './match-views.js';
import { TABLERO_MATCH, TABLERO_NIGHT } from './tablero-streams.js';

// Field by field, so that nothing added to a stored event becomes a promise by accident.

export function publicMatch(id: string): PublicStream {
  return { kind: TABLERO_MATCH.name, id, dataOf: (event) => matchData(event as MatchEvent) };
}

export function publicNight(id: string): PublicStream {
  return { kind: TABLERO_NIGHT.name, id, dataOf: (event) => nightData(event as NightEvent) };
}

export function showAction(action: Action): Omit<MatchAction, 'number' | 'undone'> {
  const { type } = action;
  switch (type) {
    case 'roll':
      return { type, dice: action.dice, random: action.random };
    case 'choose-starter':
    case 'resign':
      return { type, side: action.side };
    case 'move':
      return { type, moves: action.moves };
    case 'toast':
      return { type, side: action.side, column: action.column };
    case 'pick-up':
      return { type };
    case 'share':
      return { type, self: action.self, opponent: action.opponent, spectators: action.spectators };
    case 'report':
      return { type, winner: action.winner, skunk: action.skunk };
  }
}

function matchData(event: MatchEvent): object {
  switch (event.type) {
    case 'MatchStarted': {
      const { nightId, players, rules, position } = event;
      return { nightId, players, rules, position: showPosition(position) };
    }
    case 'ActionTaken': {
      const { number, action, position } = event;
      return { number, action: showAction(action), position: showPosition(position) };
    }
    case 'ActionUndone':
      return { number: event.number, position: showPosition(event.position) };
    case 'MatchCancelled':
    case 'MatchResumed':
      return {};
  }
}

function nightData(event: NightEvent): object {
  switch (event.type) {
    case 'NightStarted':
      return { rules: event.rules };
    case 'MatchPaired':
      return { matchId: event.matchId, players: event.players };
    case 'MatchEnded':
      return { matchId: event.matchId, winner: event.winner, skunk: event.skunk };
    case 'MatchCancelled':
    case 'MatchResumed':
      return { matchId: event.matchId };
    case 'RoundRobinPlanned':
    case 'RoundRobinWithdrawn':
    case 'NightFinished':
      return {};
  }
}
