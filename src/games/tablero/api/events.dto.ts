import { eventType, publicEvents } from '../../../platform/http/event-types.js';
import { model } from '../../../platform/http/models.js';
import { flag, uuid } from '../../../platform/http/shapes.js';
import { TableroHouseRules } from '../definition.dto.js';
import type { NightEvent } from '../rules/night.js';
import { side } from './actions.dto.js';
import { MatchPlayers } from './matches.dto.js';

const matchId = uuid;

/** A night says which matches there are. Each match has a feed of its own. */
export const TABLERO_EVENTS = publicEvents<NightEvent>('Tablero', {
  MatchPaired: eventType('Two players have a match.', { matchId, players: model(MatchPlayers) }),
  MatchEnded: eventType('A match has a winner.', { matchId, winner: side, skunk: flag }),
  MatchCancelled: eventType('A match was set aside.', { matchId }),
  MatchResumed: eventType('A match is under way again.', { matchId }),
  RoundRobinPlanned: eventType('The night has a round robin.', {}),
  RoundRobinWithdrawn: eventType('The round robin was dropped.', {}),
  KnockOutPlanned: eventType('The night has a knock-out.', {}),
  KnockOutWithdrawn: eventType('The knock-out was dropped.', {}),
  EntrantWithdrawn: eventType('A player withdrew from the knock-out.', { playerId: uuid }),
  EntrantReinstated: eventType('Her withdrawal was taken back.', { playerId: uuid }),
  NightStarted: eventType('The rules are fixed.', { rules: model(TableroHouseRules) }),
  NightFinished: eventType('The night is over.', {}),
});
