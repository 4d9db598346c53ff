import { Refusal } from '../../../platform/decider.js';
import { MAX_PEOPLE, MIN_PEOPLE } from '../../shared-rules.js';
import { checkPlaying } from './checks.js';
import type { NightCommand } from './commands.js';
import { followSeating } from './consequences.js';
import type { Draft } from './draft.js';
import { peopleHere } from './night.js';

export function nightIsFull(): Refusal {
  return new Refusal('too-many-players', `A night holds at most ${MAX_PEOPLE} people.`);
}

export function join(draft: Draft, { playerId }: NightCommand<'Join'>): Refusal | undefined {
  const here = peopleHere(draft.night);
  if (here.includes(playerId)) return undefined;
  const refusal = checkPlaying(draft.night);
  if (refusal) return refusal;
  if (here.length >= MAX_PEOPLE) return nightIsFull();

  draft.record({ type: 'PlayerJoined', playerId });
  followSeating(draft);
  return undefined;
}

export function leave(draft: Draft, { playerId }: NightCommand<'Leave'>): Refusal | undefined {
  const here = peopleHere(draft.night);
  if (draft.night.status !== 'scheduled' && !here.includes(playerId)) return undefined;
  const refusal = checkPlaying(draft.night);
  if (refusal) return refusal;
  if (here.length <= MIN_PEOPLE) {
    return new Refusal(
      'too-few-players',
      `A night needs at least ${MIN_PEOPLE} people. Finish it instead.`,
    );
  }

  draft.record({ type: 'PlayerLeft', playerId });
  followSeating(draft);
  return undefined;
}
