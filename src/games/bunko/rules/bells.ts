import { Refusal } from '../../../platform/decider.js';
import { checkPlaying, checkRoundNumber, writableRound } from './checks.js';
import type { NightCommand } from './commands.js';
import {
  type Draft,
  changedTallies,
  followSeating,
  followUp,
  giveUpOnTables,
  talliesWithBell,
} from './consequences.js';
import {
  type BunkoNight,
  type Round,
  type Support,
  isLocked,
  roundUnderWay,
  wasRungByHand,
} from './night.js';
import { HEAD_TABLE, mayRing } from './rules.js';
import { WAITING, hasEntries, isOver } from './table.js';

/** The head table has every bell. Any other has the closing bell, if the rules let it ring. */
export function checkRinger(
  { rules }: BunkoNight,
  kind: 'open' | 'close',
  table: number | null,
): Refusal | undefined {
  if (table === null || table === HEAD_TABLE || (kind === 'close' && mayRing(rules, table)))
    return undefined;
  return new Refusal(
    'forbidden',
    `Table ${table} does not have this bell. Ask the head table or a scorekeeper.`,
  );
}

export function notSettled({ number, tables }: Round, remedy: string): Refusal {
  const out = tables.filter((table) => !isOver(table)).map((table) => table.number);
  const list = out.length > 10 ? `${out.slice(0, 10).join(', ')} and more` : out.join(', ');
  return new Refusal(
    'round-not-settled',
    `Round ${number} is not over at table ${list}. ${remedy}`,
  );
}

export function openRound(
  draft: Draft,
  { round, force, byTable, at }: NightCommand<'OpenRound'>,
): Refusal | undefined {
  const { night } = draft;
  if (round <= night.opened) return undefined;
  const refusal = checkPlaying(night) ?? checkRoundNumber(night, round);
  if (refusal) return refusal;
  if (round > night.opened + 1) {
    return new Refusal(
      'round-not-settled',
      `Round ${round - 1} has not been played. The next to open is round ${night.opened + 1}.`,
    );
  }

  const underWay = roundUnderWay(night);
  if (underWay) {
    if (!force)
      return notSettled(underWay, 'Wait, report the tally, or have an organiser force the bell.');
    giveUpOnTables(draft, underWay);
    followSeating(draft);
  }
  const tallies = talliesWithBell(draft.night, draft.round(round), false);
  const { roundSeconds } = night.rules;
  const timed = roundSeconds ? { closesAt: at + roundSeconds * 1000 } : {};
  draft.record({
    type: 'BellRung',
    round,
    kind: 'open',
    cause: 'hand',
    table: byTable,
    tallies,
    ...timed,
  });
  return undefined;
}

export function takeBackOpening(
  draft: Draft,
  { round: number }: NightCommand<'TakeBackOpening'>,
): Refusal | undefined {
  if (number > draft.night.opened && draft.night.rounds[number - 1]) return undefined;
  const round = writableRound(draft.night, number, {});
  if (round instanceof Refusal) return round;
  if (wasRungByHand(round) || round.tables.some(hasEntries)) {
    return new Refusal(
      'round-in-use',
      `Round ${number} has rolls, a reported tally or a closing ring. Take those back first.`,
    );
  }

  draft.record({
    type: 'BellTakenBack',
    round: number,
    kind: 'open',
    tallies: changedTallies(round, () => WAITING),
  });
  if (number === 1) followSeating(draft);
  else resume(draft, draft.round(number - 1));
  return undefined;
}

function resume(draft: Draft, round: Round): void {
  const tallies = talliesWithBell(draft.night, round, round.bell !== null);
  if (tallies.length > 0) draft.record({ type: 'TablesResumed', round: round.number, tallies });
  followUp(draft, round.number);
}

export function ringByHand(
  draft: Draft,
  { round: number, byTable: table }: NightCommand<'RingByHand'>,
): Refusal | undefined {
  const earlier = draft.night.rounds[number - 1];
  if (earlier && wasRungByHand(earlier)) return undefined;
  const round = writableRound(draft.night, number, { open: true });
  if (round instanceof Refusal) return round;

  if (round.bell) draft.record({ type: 'HandRingAdded', round: number, table });
  else ring(draft, round, { cause: 'hand', table });
  return undefined;
}

/** A timer may go off twice, or for a bell that has since been taken back. It then does nothing. */
export function ringByTimer(
  draft: Draft,
  { round: number, closesAt }: NightCommand<'RingByTimer'>,
): void {
  const round = draft.night.rounds[number - 1];
  if (round?.closesAt !== closesAt || isLocked(draft.night, number)) return;
  if (round.supports.some(({ cause }) => cause === 'timer')) return;

  if (round.bell) draft.record({ type: 'TimerRanOut', round: number });
  else ring(draft, round, { cause: 'timer', table: null });
}

function ring(draft: Draft, round: Round, support: Support): void {
  const tallies = talliesWithBell(draft.night, round, true);
  draft.record({ type: 'BellRung', round: round.number, kind: 'close', ...support, tallies });
  followUp(draft, round.number);
}

export function takeBackRing(
  draft: Draft,
  { round: number }: NightCommand<'TakeBackRing'>,
): Refusal | undefined {
  const earlier = draft.night.rounds[number - 1];
  if (earlier && !wasRungByHand(earlier)) return undefined;
  const round = writableRound(draft.night, number, { open: true });
  if (round instanceof Refusal) return round;

  draft.record({ type: 'HandRingWithdrawn', round: number });
  followUp(draft, number);
  return undefined;
}
