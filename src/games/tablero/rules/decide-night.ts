import { type Decision, Refusal } from '../../../platform/decider.js';
import {
  type Idempotent,
  decideOnce,
  idTaken,
} from '../../../platform/idempotency/idempotency-key.js';
import { type BySide, MAX_PEOPLE, MIN_PEOPLE, NIGHT_CANCELLED } from '../../shared-rules.js';
import { fixturesOf } from './fixtures.js';
import { type Tie, bracketIn, bracketOf, drawOf, tiesOf } from './knock-out.js';
import type { MatchResult } from './match.js';
import type { Entrants, NightEvent, TableroNight } from './night.js';
import { MAX_IN_ROUND_ROBIN, roundRobin } from './round-robin.js';
import type { TableroRules } from './rules.js';

interface CommandData {
  PairMatch: {
    matchId: string;
    players: BySide<string>;
    /** The night's, which its first match freezes. */
    rules: TableroRules;
    /** An organiser adds a match that was forgotten, which the finish does not stop. */
    correction: boolean;
    /** It is meant as a fixture of the plan, and as nothing else. */
    planned?: boolean;
  };
  NoteResult: { matchId: string; result: MatchResult };
  PlanRoundRobin: Entrants & { cancelled: boolean };
  WithdrawRoundRobin: object;
  PlanKnockOut: { players: readonly string[]; thirdPlace: boolean; cancelled: boolean };
  WithdrawKnockOut: object;
  SetWithdrawn: { playerId: string; withdrawn: boolean };
  FinishNight: { at: string };
}

export type NightCommand<Type extends keyof CommandData = keyof CommandData> = {
  [Each in Type]: Readonly<{ type: Each } & CommandData[Each]> & Idempotent;
}[Type];

const FINISHED = new Refusal(
  'night-not-playing',
  'The night is finished. An organiser can still correct its matches, and add one with correction: true.',
);

export function decideNight(night: TableroNight, command: NightCommand): Decision<NightEvent> {
  return decideOnce(night.usedKeys, command.idempotencyKey, (): Decision<NightEvent> => {
    switch (command.type) {
      case 'PairMatch':
        return pair(night, command);
      case 'NoteResult':
        return noteResult(night, command);
      case 'PlanRoundRobin':
        return planRoundRobin(night, command);
      case 'WithdrawRoundRobin':
        if (!night.plan) return [];
        return night.status === 'finished' ? FINISHED : [{ type: 'RoundRobinWithdrawn' }];
      case 'PlanKnockOut':
        return planKnockOut(night, command);
      case 'WithdrawKnockOut':
        if (!night.knockOut) return [];
        return night.status === 'finished' ? FINISHED : [{ type: 'KnockOutWithdrawn' }];
      case 'SetWithdrawn':
        return setWithdrawn(night, command);
      case 'FinishNight':
        return finish(night, command);
    }
  });
}

function pair(
  night: TableroNight,
  { matchId, players, rules, correction, planned }: NightCommand<'PairMatch'>,
): Decision<NightEvent> {
  if (night.matches.has(matchId)) return idTaken(matchId);
  if (night.status === 'finished' && !correction) return FINISHED;
  const status = fixtureBetween(night, players)?.status;
  if (status === 'playing' || (planned && status === 'over'))
    return new Refusal('already-paired', 'These two have their match already.');
  if (status === 'walkover' || (planned && status !== 'waiting'))
    return new Refusal('not-in-plan', 'These two are no longer due to play each other.');

  const newcomers = [players.a, players.b].filter(
    (player) => !night.players.some(({ id }) => id === player),
  );
  if (night.players.length + newcomers.length > MAX_PEOPLE) {
    return new Refusal(
      'too-many-players',
      `A night may have ${MAX_PEOPLE} people. Pair the others in a second night.`,
    );
  }
  const inBracket = night.knockOut && status === 'waiting' && { inBracket: true };
  const paired = { type: 'MatchPaired', matchId, players, newcomers, ...inBracket } as const;
  return night.status === 'scheduled' ? [{ type: 'NightStarted', rules }, paired] : [paired];
}

function fixtureBetween(night: TableroNight, { a, b }: BySide<string>): Tie | undefined {
  const bracket = bracketIn(night);
  const fixtures = bracket
    ? tiesOf(bracket)
    : fixturesOf(night.plan?.rounds ?? [], [...night.matches.values()]).flat();
  return fixtures.find(({ players }) => [a, b].every((id) => id === players.a || id === players.b));
}

/** The finish does not stop it, as it is a correction that only an organiser makes. */
function setWithdrawn(
  { knockOut }: TableroNight,
  { playerId, withdrawn }: NightCommand<'SetWithdrawn'>,
): Decision<NightEvent> {
  if (!knockOut?.players.includes(playerId))
    return new Refusal('not-in-plan', "She is not in the night's knock-out.");
  if (knockOut.withdrawn.includes(playerId) === withdrawn) return [];
  return [{ type: withdrawn ? 'EntrantWithdrawn' : 'EntrantReinstated', playerId }];
}

function noteResult(
  { matches }: TableroNight,
  { matchId, result }: NightCommand<'NoteResult'>,
): Decision<NightEvent> {
  // One result only ever follows another by way of `playing`.
  if (matches.get(matchId)?.result.status === result.status) return [];
  if (result.status === 'over')
    return [{ type: 'MatchEnded', matchId, winner: result.winner, skunk: result.skunk }];
  return [{ type: result.status === 'playing' ? 'MatchResumed' : 'MatchCancelled', matchId }];
}

function planRoundRobin(
  { plan, knockOut, status }: TableroNight,
  { from, players, cancelled }: NightCommand<'PlanRoundRobin'>,
): Decision<NightEvent> {
  if (plan && isSameEntry(plan, { from, players })) return [];
  if (cancelled) return NIGHT_CANCELLED;
  if (status === 'finished') return FINISHED;
  if (knockOut) return plannedAlready('a knock-out');
  if (plan) {
    return new Refusal(
      'already-planned',
      'The night has a round robin of other players. Withdraw it first: the matches already played will count in the new one.',
    );
  }
  if (players.length < MIN_PEOPLE || players.length > MAX_IN_ROUND_ROBIN) {
    return new Refusal(
      players.length < MIN_PEOPLE ? 'too-few-players' : 'too-many-players',
      `A round robin takes ${MIN_PEOPLE} to ${MAX_IN_ROUND_ROBIN} people, and the ${from === 'rsvps' ? 'RSVPs give' : 'list has'} ${players.length}. List those who are to play.`,
    );
  }
  return [{ type: 'RoundRobinPlanned', from, players, rounds: roundRobin(players) }];
}

function planKnockOut(
  { plan, knockOut, knockOutAfter, matches, status }: TableroNight,
  { players, thirdPlace, cancelled }: NightCommand<'PlanKnockOut'>,
): Decision<NightEvent> {
  if (knockOut?.players.join() === players.join() && knockOut.thirdPlace === thirdPlace) return [];
  if (cancelled) return NIGHT_CANCELLED;
  if (status === 'finished') return FINISHED;
  if (plan) return plannedAlready('a round robin');
  if (knockOut) return plannedAlready('another knock-out');
  const afterMatch = knockOutAfter ?? matches.size;
  const drawn = { players, draw: drawOf(players), afterMatch, thirdPlace };
  const bracket = bracketOf({ ...drawn, matchIds: [], withdrawn: [] }, [...matches.values()]);
  const matchIds = tiesOf(bracket).flatMap(({ matchId }) => matchId ?? []);
  return [{ type: 'KnockOutPlanned', ...drawn, matchIds }];
}

function plannedAlready(plan: string): Refusal {
  return new Refusal(
    'already-planned',
    `The night has ${plan}. Withdraw it first: its matches will stay.`,
  );
}

/** The RSVPs may have changed before a retry; it asks for the same plan all the same. */
function isSameEntry(first: Entrants, again: Entrants): boolean {
  return (
    (first.from === 'rsvps' && again.from === 'rsvps') ||
    first.players.toSorted().join() === again.players.toSorted().join()
  );
}

function finish(
  { status }: TableroNight,
  { at }: NightCommand<'FinishNight'>,
): Decision<NightEvent> {
  if (status === 'finished') return [];
  if (status === 'playing') return [{ type: 'NightFinished', at }];
  return new Refusal(
    'night-not-playing',
    'The night has not been started. Its first match does that.',
  );
}
