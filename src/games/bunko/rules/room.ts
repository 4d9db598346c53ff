import { Refusal } from '../../../platform/decider.js';
import { MAX_PEOPLE, MIN_PEOPLE } from '../../shared-rules.js';
import { notSettled } from './bells.js';
import { checkPlaying } from './checks.js';
import type { NightCommand } from './commands.js';
import { type Draft, followSeating, giveUpOnTables } from './consequences.js';
import { type Start, peopleHere, roundUnderWay } from './night.js';
import { faultInSeating } from './seating.js';
import { peopleAt, samePeople, sameSeating } from './seats.js';
import { hasEntries } from './table.js';

export function startNight(
  draft: Draft,
  { by, tables, rules, stationary = [] }: NightCommand<'StartNight'>,
): Refusal | undefined {
  const { night } = draft;
  if (night.start && isSameStart(night.start, { by, tables })) return undefined;
  if (night.status !== 'scheduled') {
    return (
      checkPlaying(night) ??
      new Refusal(
        'already-started',
        'The night has already started. Let people join or leave, or set the seats by hand.',
      )
    );
  }
  const refusal = faultInSeating(tables);
  if (refusal) return refusal;
  draft.record({ type: 'NightStarted', by, tables, rules });
  recordStationary(draft, stationary);
  return undefined;
}

/** A retry draws other seats, and the RSVPs or arrivals may have changed since; it is the same start all the same. */
function isSameStart(first: Start, again: Start): boolean {
  if (first.by === 'tables' && again.by !== 'tables') return false;
  if (again.by === 'tables') return sameSeating(first.tables, again.tables);
  return (
    (again.by !== 'players' && again.by === first.by) ||
    samePeople(peopleAt(first.tables), peopleAt(again.tables))
  );
}

export function takeBackStart(draft: Draft): Refusal | undefined {
  const { night } = draft;
  if (night.status === 'scheduled') return undefined;
  const refusal = checkPlaying(night);
  if (refusal) return refusal;
  if (
    night.cards.size > 0 ||
    night.lateTaps.some(({ status }) => status === 'waiting') ||
    night.rounds.some(({ tables }) => tables.some(hasEntries))
  ) {
    return new Refusal(
      'night-in-use',
      'The night has rolls, tallies, cards or late taps. Take those back first, or finish it.',
    );
  }
  draft.record({ type: 'StartTakenBack' });
  return undefined;
}

export function finishNight(
  draft: Draft,
  { openRound, at }: NightCommand<'FinishNight'>,
): Refusal | undefined {
  if (draft.night.status === 'finished') return undefined;
  const refusal = checkPlaying(draft.night);
  if (refusal) return refusal;

  const underWay = roundUnderWay(draft.night);
  if (underWay) {
    if (!openRound)
      return notSettled(
        underWay,
        'Finish with force to keep the tables that are done, or with discardOpenRound to drop it.',
      );
    if (openRound === 'force') giveUpOnTables(draft, underWay);
    else draft.record({ type: 'RoundDiscarded', round: underWay.number });
  }
  draft.record({ type: 'NightFinished', at });
  return undefined;
}

export function nightIsFull(): Refusal {
  return new Refusal('too-many-players', `A night holds at most ${MAX_PEOPLE} people.`);
}

export function join(
  draft: Draft,
  { playerId, stationary }: NightCommand<'Join'>,
): Refusal | undefined {
  const here = peopleHere(draft.night);
  if (here.includes(playerId)) return undefined;
  const refusal = checkPlaying(draft.night);
  if (refusal) return refusal;
  if (here.length >= MAX_PEOPLE) return nightIsFull();

  draft.record({ type: 'PlayerJoined', playerId });
  const others = draft.night.stationary.filter((id) => id !== playerId);
  recordStationary(draft, stationary ? [...others, playerId] : others);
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

/** Someone who is made stationary in mid-night keeps the chair that she last played in. */
export function setStationary(draft: Draft, { playerIds }: NightCommand<'SetStationary'>): void {
  if (draft.night.status === 'playing' && recordStationary(draft, playerIds)) followSeating(draft);
}

function recordStationary(draft: Draft, playerIds: readonly string[]): boolean {
  const changed = !samePeople(playerIds, draft.night.stationary);
  if (changed) draft.record({ type: 'StationaryChanged', playerIds });
  return changed;
}
