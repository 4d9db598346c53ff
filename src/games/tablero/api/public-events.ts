import type { PublicStream } from '../../../feeds/event-feeds.js';
import { eventType, publicEvents } from '../../../platform/http/event-types.js';
import { model } from '../../../platform/http/models.js';
import { uuid } from '../../../platform/http/shapes.js';
import { TableroHouseRules } from '../definition.dto.js';
import type { Action } from '../rules/actions.js';
import type { MatchEvent } from '../rules/match.js';
import { ActionContent, actionNumber as number } from './actions.dto.js';
import { TABLERO_EVENTS } from './events.dto.js';
import { showPosition } from './match-views.js';
import { MatchPlayers, MatchPosition } from './matches.dto.js';
import { TABLERO_MATCH, TABLERO_NIGHT } from './tablero-streams.js';

const position = model(MatchPosition);

export const MATCH_EVENTS = publicEvents<MatchEvent>('Match', {
  ActionTaken: eventType(
    'An action, with the position that it leads to.',
    { number, action: model(ActionContent), position },
    ({ number, action, position }) => ({
      number,
      action: showAction(action),
      position: showPosition(position),
    }),
  ),
  ActionUndone: eventType(
    'The last standing action was undone.',
    { number, position },
    ({ number, position }) => ({ number, position: showPosition(position) }),
  ),
  MatchStarted: eventType(
    'The two were paired.',
    { nightId: uuid, players: model(MatchPlayers), rules: model(TableroHouseRules), position },
    (event) => ({ ...event, position: showPosition(event.position) }),
  ),
  MatchCancelled: eventType('The match was set aside.', {}),
  MatchResumed: eventType('The match was taken up again.', {}),
});

export function publicMatch(id: string): PublicStream {
  return { kind: TABLERO_MATCH.name, id, events: MATCH_EVENTS };
}

export function publicNight(id: string): PublicStream {
  return { kind: TABLERO_NIGHT.name, id, events: TABLERO_EVENTS };
}

export function showAction(action: Action): ActionContent {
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
