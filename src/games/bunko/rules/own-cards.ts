import { Refusal } from '../../../platform/decider.js';
import type { Draft } from './consequences.js';
import type { BunkoNight } from './night.js';
import { sheetsOf } from './sheets.js';
import { hasEntries } from './table.js';

// A card stands in for a player's rounds, so her own word must never lie over anyone else's record.

export function checkOwnCard(night: BunkoNight, playerId: string): Refusal | undefined {
  const refused = (reason: string): Refusal =>
    new Refusal('forbidden', `${reason} Ask the host or the organiser.`);
  if (!night.players.some(({ id }) => id === playerId))
    return refused('You are not in this night.');
  if (night.cards.has(playerId) && !night.ownCards.has(playerId))
    return refused('Someone else has entered your card.');
  if (night.rounds.some(({ tables }) => tables.some(hasEntries)))
    return refused("This night's score is kept at the tables.");
  return undefined;
}

/** Withdraws the cards that players entered for themselves, once they have a round that counts. */
export function withdrawOutdatedCards(draft: Draft): void {
  for (const { playerId, lines } of sheetsOf(draft.night, draft.night.ownCards.toArray()))
    if (lines.length > 0) draft.record({ type: 'CardWithdrawn', playerId });
}
