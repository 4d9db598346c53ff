import { Refusal } from '../../../platform/decider.js';
import type { AtTable } from './events.js';
import { type BunkoNight, type Round, existingRound, isLocked } from './night.js';
import { type Rules, roundsIn } from './rules.js';
import type { Table } from './table.js';

/** What a write needs of its round. */
export interface Needs {
  readonly open?: boolean;
  /** An organiser's correction, which neither the lock nor the finish stops. */
  readonly correction?: boolean;
}

export function checkPlaying(
  { status }: BunkoNight,
  { correction }: Needs = {},
): Refusal | undefined {
  if (status === 'playing' || (status === 'finished' && correction)) return undefined;
  return new Refusal(
    'night-not-playing',
    status === 'finished'
      ? 'The night is finished. An organiser can still correct its tallies, seats and cards.'
      : 'The night has not been started, or is cancelled.',
  );
}

export function checkRoundNumber({ rules }: BunkoNight, round: number): Refusal | undefined {
  return round > roundsIn(rules)
    ? new Refusal('not-found', `This night has only ${roundsIn(rules)} rounds.`)
    : undefined;
}

export class UnknownMark extends Refusal {}

/** `given` has marks as its keys. */
export function checkMarks({ marks }: Rules, given: object = {}): Refusal | undefined {
  const keys = marks.map(({ key }) => key);
  const unknown = Object.keys(given).find((key) => !keys.includes(key));
  if (unknown === undefined) return undefined;
  return new UnknownMark(
    'invalid-request',
    `This night has no mark ${unknown}. The rules that it started with have ${keys.join(', ') || 'none'}.`,
  );
}

export function notSeated(round: number): Refusal {
  return new Refusal('not-found', `Round ${round} has not been seated.`);
}

export function noSuchTable({ number, tables }: Round): Refusal {
  return new Refusal('not-found', `Round ${number} has only ${tables.length} tables.`);
}

/** The round, or the first reason why it cannot be written to. */
export function writableRound(night: BunkoNight, number: number, needs: Needs): Round | Refusal {
  const refusal = checkPlaying(night, needs) ?? checkRoundNumber(night, number);
  if (refusal) return refusal;
  if (needs.open && number > night.opened) {
    return new Refusal('round-not-open', `The opening bell of round ${number} has not rung.`);
  }
  const round = existingRound(night, number);
  if (!round) return notSeated(number);
  if (isLocked(night, number) && !needs.correction) {
    return new Refusal(
      'round-locked',
      `Round ${number} is locked. Ask the organiser to report the table's tally.`,
    );
  }
  return round;
}

export function writableTable(night: BunkoNight, at: AtTable, needs: Needs): Table | Refusal {
  const round = writableRound(night, at.round, needs);
  return round instanceof Refusal ? round : (round.tables[at.table - 1] ?? noSuchTable(round));
}

/** The table whether or not it can be written to, for recognising a repeat before any rule. */
export function peekTable(night: BunkoNight, { round, table }: AtTable): Table | undefined {
  return night.rounds[round - 1]?.tables[table - 1];
}

export function reportInTheWay({ number }: Table): Refusal {
  return new Refusal(
    'table-done',
    `Table ${number} has reported its tally. Withdraw that to change its rolls.`,
  );
}
