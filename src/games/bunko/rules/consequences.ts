import type { NightEvent, TableTally, TableWinner } from './events.js';
import { evolve } from './evolve.js';
import {
  type BunkoNight,
  type Round,
  isLocked,
  peopleHere,
  roundUnderWay,
  seatingOf,
} from './night.js';
import { type TableResult, rotate } from './rotation.js';
import { roundsIn } from './rules.js';
import { mend } from './seating.js';
import { GHOST, type Seats, pairOf, samePeople, sameSeating, sameSeats } from './seats.js';
import { partnershipsAt } from './split.js';
import { displaced, keepChairs } from './stationary.js';
import { type Table, type Tally, isOver, leaderOn, standingRolls } from './table.js';
import { type Play, givenUp, tallyOf } from './tally.js';

/** The events of one decision so far, and the night as they would leave it. */
export class Draft {
  readonly events: NightEvent[] = [];

  private evolved: BunkoNight;
  private applied = 0;

  constructor(night: BunkoNight) {
    this.evolved = night;
  }

  /** Events are applied only once this is asked for, which after an ordinary roll it is not. */
  get night(): BunkoNight {
    while (this.applied < this.events.length)
      this.evolved = evolve(this.evolved, this.events[this.applied++] as NightEvent);
    return this.evolved;
  }

  record(event: NightEvent): void {
    this.events.push(event);
  }

  round(number: number): Round {
    const round = this.night.rounds[number - 1];
    if (!round) throw new RangeError(`There is no round ${number}.`);
    return round;
  }
}

/** Records whatever a change at one of a round's tables means for the bell, the round and the next seats. */
export function followUp(draft: Draft, round: number): void {
  if (round !== draft.night.opened || isLocked(draft.night, round)) return;
  followBell(draft, round);
  followSettlement(draft, round);
  followSeating(draft);
}

export function playAt(round: Round, table: Table): Play {
  return {
    table: table.number,
    rolls: standingRolls(table),
    report: table.report,
    bellStands: round.bell !== null,
  };
}

/** A table's tally after a change. In a locked round nobody can play on. */
export function tallyAfter(
  night: BunkoNight,
  round: Round,
  table: Table,
  change: Partial<Play>,
): Tally {
  const tally = tallyOf(night.rules, { ...playAt(round, table), ...change });
  return isLocked(night, round.number) ? givenUp(tally) : tally;
}

/** The tables whose tally would change. */
export function changedTallies(round: Round, tallyFor: (table: Table) => Tally): TableTally[] {
  return round.tables.flatMap((table) => {
    const tally = tallyFor(table);
    const same = tally.status === table.tally.status && tally.turnSeat === table.tally.turnSeat;
    return same ? [] : [{ table: table.number, tally }];
  });
}

export function talliesWithBell(
  { rules }: BunkoNight,
  round: Round,
  bellStands: boolean,
): TableTally[] {
  return changedTallies(round, (table) => tallyOf(rules, { ...playAt(round, table), bellStands }));
}

/** Stops waiting for the tables that are still out, which settles the round. */
export function giveUpOnTables(draft: Draft, round: Round): void {
  const tallies = changedTallies(round, ({ tally }) => givenUp(tally));
  draft.record({ type: 'TablesUnreported', round: round.number, tallies });
  followSettlement(draft, round.number);
}

function followBell(draft: Draft, number: number): void {
  const round = draft.round(number);
  const [support] = round.supports;
  if (support && !round.bell) {
    const tallies = talliesWithBell(draft.night, round, true);
    draft.record({ type: 'BellRung', round: number, kind: 'close', ...support, tallies });
  } else if (!support && round.bell) {
    const tallies = talliesWithBell(draft.night, round, false);
    draft.record({ type: 'BellTakenBack', round: number, kind: 'close', tallies });
  }
}

function followSettlement(draft: Draft, number: number): void {
  const round = draft.round(number);
  if (round.tables.every(isOver) === round.settled) return;
  if (round.settled) draft.record({ type: 'RoundReopened', round: number });
  else draft.record({ type: 'RoundSettled', round: number, winners: winnersOf(round) });
}

export function winnersOf({ tables }: Round): TableWinner[] {
  return tables.map(({ number, seats, tally: { winner } }) => ({
    table: number,
    winner,
    playerIds: winner ? pairOf(seats, winner).filter((player) => player !== GHOST) : [],
  }));
}

/** Keeps the next round's seats true to the last results and to who is here. */
export function followSeating(draft: Draft): void {
  const { night } = draft;
  const number = night.opened + 1;
  if (roundUnderWay(night) || number > roundsIn(night.rules)) return;

  const played = night.rounds[night.opened - 1]?.tables ?? [];
  const inHand = night.rounds[number - 1];
  const kept = inHand && stillFollows(inHand, played) ? seatingOf(inHand) : undefined;
  const byHand = kept !== undefined && inHand?.seatedByHand === true;
  const isSound =
    kept &&
    (byHand ||
      displaced(
        played.map(({ seats }) => seats),
        kept,
        night.stationary,
      ).length === 0);

  const stationary = new Set(night.stationary);
  const tables = mend(
    isSound ? kept : rotated(night, night.opened, played),
    peopleHere(night),
    stationary,
  );
  if (kept && sameSeating(tables, kept)) return;
  draft.record({ type: 'RoundSeated', round: number, tables, byHand });
}

/** The seats that follow from a round's tables, before anyone comes or goes. */
export function rotated(
  night: BunkoNight,
  round: number,
  played: readonly Table[],
): readonly Seats[] {
  const { rules, rounds, stationary } = night;
  const timesTogether = partnershipsAt(rounds.slice(0, round).flatMap(seatingOf));
  const tables = rotate(rules, played.map(resultOf), timesTogether);
  return keepChairs(
    rules,
    played.map(({ seats }) => seats),
    tables,
    new Set(stationary),
    timesTogether,
  );
}

/** An unreported table rotates as if its leaders had won. */
function resultOf({ seats, tally }: Table): TableResult {
  return { seats, winner: tally.winner ?? (tally.points ? leaderOn(tally.points) : 'a') };
}

/** Seats set by hand outlast anything but a change of winners. */
function stillFollows({ seatedByHand, seatedAfter }: Round, played: readonly Table[]): boolean {
  const [then, now] = [seatedAfter.map(resultOf), played.map(resultOf)];
  if (seatedByHand) {
    const winnersIn = (results: TableResult[]): (string | null)[] =>
      results.flatMap(({ seats, winner }) => pairOf(seats, winner));
    return samePeople(winnersIn(then), winnersIn(now));
  }
  return (
    then.length === now.length &&
    then.every(
      ({ seats, winner }, at) => winner === now[at]?.winner && sameSeats(seats, now[at].seats),
    )
  );
}
