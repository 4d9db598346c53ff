import { Refusal } from '../../../platform/decider.js';
import { MAX_PEOPLE } from '../../shared-rules.js';
import { nightIsFull } from './attendance.js';
import { checkPlaying } from './checks.js';
import type { NightCommand } from './commands.js';
import type { Draft } from './draft.js';
import type { Card } from './night.js';

const TOTALS = ['wins', 'losses', 'bunkos', 'bunkettes', 'points'] as const;

function isSameCard(one: Card, other: Card | undefined): boolean {
  return TOTALS.every((total) => one[total] === other?.[total]);
}

export function enterCard(
  draft: Draft,
  { playerId, card }: NightCommand<'EnterCard'>,
): Refusal | undefined {
  const { night } = draft;
  if (isSameCard(card, night.cards.get(playerId))) return undefined;
  const refusal = checkPlaying(night, { correction: true });
  if (refusal) return refusal;
  const isNew = night.players.every(({ id }) => id !== playerId);
  if (isNew && night.players.filter(({ left }) => !left).length >= MAX_PEOPLE) return nightIsFull();

  draft.record({ type: 'CardEntered', playerId, card });
  return undefined;
}

export function withdrawCard(
  draft: Draft,
  { playerId }: NightCommand<'WithdrawCard'>,
): Refusal | undefined {
  if (draft.night.cards.has(playerId)) draft.record({ type: 'CardWithdrawn', playerId });
  return checkPlaying(draft.night, { correction: true });
}

/** A night from before Headtable is a finished night of cards. Importing it again replaces them. */
export function importNight(
  draft: Draft,
  { rules, cards, at }: NightCommand<'ImportNight'>,
): Refusal | undefined {
  const { night } = draft;
  if (night.start)
    return new Refusal('already-started', 'The night was played here, so it cannot be imported.');
  if (cards.length > MAX_PEOPLE) return nightIsFull();
  const unchanged =
    night.status === 'finished' &&
    night.cards.size === cards.length &&
    cards.every(({ playerId, card }) => isSameCard(card, night.cards.get(playerId)));
  if (!unchanged) draft.record({ type: 'NightImported', rules, cards, at });
  return undefined;
}
