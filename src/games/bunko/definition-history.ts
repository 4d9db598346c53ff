import type { GameHistory } from '../history.js';
import { correctionsIn, placeOf } from './definition-corrections.js';
import type { AtTable, NightEvent } from './rules/events.js';

interface OfRound {
  readonly nightId: string;
  readonly round: number;
}
type OfBunko = OfRound & AtTable & { readonly playerId: string };

export const BUNKO_HISTORY: GameHistory = {
  streams: `SELECT night.id, 'bunko-night' AS kind`,
  types: [
    'NightStarted',
    'NightImported',
    'NightFinished',
    'StartTakenBack',
    'RoundSeated',
    'RoundSettled',
    'RoundReopened',
    'RoundDiscarded',
    'SeatsChanged',
    'BellRung',
    'BellTakenBack',
    'RollVoided',
    'TallyReported',
    'TallyWithdrawn',
    'LateTapsAccepted',
    'LateTapsDismissed',
    'CardEntered',
    'CardWithdrawn',
  ] satisfies NightEvent['type'][],
  correctionsIn,
  sentences: {
    RoundSettled: ({ round, nightId }: OfRound, names) =>
      `Round ${round} was settled on ${names.night(nightId)}`,
    BunkoThrown: (bunko: OfBunko, names) =>
      `${names.player(bunko.playerId)} rolled a ${names.words.bunko.one} at ${placeOf(bunko)} on ${names.night(bunko.nightId)}`,
    BunkoTakenBack: (bunko: OfBunko, names, who) =>
      `${who ?? 'Someone'} took back ${names.player(bunko.playerId)}'s ${names.words.bunko.one} at ${placeOf(bunko)} on ${names.night(bunko.nightId)}`,
  },
};
