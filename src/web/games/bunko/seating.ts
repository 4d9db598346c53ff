import { type Draft } from '../../../client/index.js';
import type { Seating } from '../definition.js';
import { movesTo, seatsToTake } from './moves.js';

/** Every phone in a hall may follow these, so they leave out the rolls. */
export const SEATING_EVENTS = [
  'NightStarted',
  'NightFinished',
  'BellRung',
  'BellTakenBack',
  'RoundSettled',
  'SilenceEnded',
  'RoundReopened',
  'RoundSeated',
  'RoundDiscarded',
  'SeatsChanged',
  'PlayerJoined',
  'PlayerLeft',
] as const;

export function joining(night: string, player: string, name: string): Draft {
  const label = `a seat for ${name}`;
  return { label, subject: player, operation: 'joinNight', parameters: { night, player } };
}

export const BUNKO_SEATING: Seating = {
  events: SEATING_EVENTS,
  start: (client, night, players) => client.startNight({ night }, { players }),
  placeOf: (scene, player) => {
    const { night, round } = scene;
    if (night.status !== 'playing') return null;
    const shown = seatsToTake(scene) ?? round;
    const move = shown && movesTo(shown).find(({ playerId }) => playerId === player);
    if (move) return `Table ${move.table}, seat ${move.seat}`;
    const isInNight = night.players.some(({ id, left }) => id === player && !left);
    return isInNight ? 'Plays from the next round' : null;
  },
  seatLatecomer: joining,
};
