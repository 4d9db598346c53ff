import type { Correction, GameHistory, LoggedEvent, Names, NightLog } from '../history.js';
import type { BySide } from '../shared-rules.js';
import type { MatchEvent } from './rules/match.js';
import type { NightEvent } from './rules/night.js';

type Event = NightEvent | MatchEvent;

function correctionsIn({ nightId, events }: NightLog<Event>): Correction[] {
  const corrections: Correction[] = [];
  const pairings = new Map<string, BySide<string>>();
  const winners = new Map<string, string | undefined>();

  const ofMatch = (
    cause: LoggedEvent,
    id: string,
    deed: (match: string, names: Names) => string,
  ): void => {
    const playerIds = Object.values(pairings.get(id) ?? {});
    const match = (names: Names): string => `the match between ${names.players(playerIds)}`;
    corrections.push({ cause, playerIds, deed: (names) => deed(match(names), names) });
  };

  for (const cause of events.filter(({ streamId }) => streamId === nightId)) {
    const { event } = cause;
    if (event.type === 'MatchPaired') pairings.set(event.matchId, event.players);
    if (event.type === 'MatchEnded') {
      const [was, now] = [winners.get(event.matchId), pairings.get(event.matchId)?.[event.winner]];
      winners.set(event.matchId, now);
      if (was && now && was !== now)
        ofMatch(
          cause,
          event.matchId,
          (match, { player }) =>
            `changed the winner of ${match} from ${player(was)} to ${player(now)}`,
        );
    }
    if (event.type === 'RoundRobinWithdrawn')
      corrections.push({ cause, playerIds: [], deed: () => 'took back the round robin' });
    if (event.type === 'KnockOutWithdrawn')
      corrections.push({ cause, playerIds: [], deed: () => 'took back the knock-out' });
    if (event.type === 'EntrantWithdrawn' || event.type === 'EntrantReinstated')
      corrections.push({
        cause,
        playerIds: [event.playerId],
        deed: ({ player }) =>
          event.type === 'EntrantWithdrawn'
            ? `took ${player(event.playerId)} out of the knock-out`
            : `put ${player(event.playerId)} back in the knock-out`,
      });
  }

  // The night hears of a cancellation too, but only the match tells that from an undone win.
  for (const cause of events.filter(({ streamId }) => streamId !== nightId)) {
    const { event, streamId } = cause;
    if (event.type === 'ActionUndone')
      ofMatch(cause, streamId, (match) => `took back action ${event.number} of ${match}`);
    if (event.type === 'MatchCancelled') ofMatch(cause, streamId, (match) => `cancelled ${match}`);
    if (event.type === 'MatchResumed') ofMatch(cause, streamId, (match) => `restored ${match}`);
  }
  return corrections;
}

export const TABLERO_HISTORY: GameHistory = {
  streams: `
    SELECT night.id, 'tablero-night' AS kind
    UNION ALL SELECT id, 'tablero-match' FROM matches WHERE night_id = night.id`,
  types: [
    'MatchPaired',
    'MatchEnded',
    'MatchCancelled',
    'MatchResumed',
    'ActionUndone',
    'RoundRobinWithdrawn',
    'KnockOutWithdrawn',
    'EntrantWithdrawn',
    'EntrantReinstated',
  ] satisfies Event['type'][],
  correctionsIn,
  sentences: {
    MatchEnded: ({ nightId }: { readonly nightId: string }, names, who) =>
      `${who ?? 'Someone'} recorded the end of a match on ${names.night(nightId)}`,
  },
};
