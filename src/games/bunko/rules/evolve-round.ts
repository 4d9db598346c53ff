import type { NightEvent, TableSeats, TableTally } from './events.js';
import type { Round } from './night.js';
import { sameSeats } from './seats.js';
import { type Table, WAITING } from './table.js';

export type RoundEvent = Exclude<
  Extract<NightEvent, { round: number }>,
  NightEvent<
    | 'RoundSeated'
    | 'RoundDiscarded'
    | 'BellConfirmed'
    | 'SilenceEnded'
    | `LateTaps${'Kept' | 'Accepted' | 'Dismissed'}`
  >
>;

export function seatRound(
  event: NightEvent<'RoundSeated'>,
  was: Round | undefined,
  before: Round | undefined,
): Round {
  const earlierRolls = [...(was?.earlierRolls ?? [])];
  was?.tables.forEach(({ rolls }, index) => (earlierRolls[index] = rolls));
  return {
    number: event.round,
    tables: event.tables.map((seats, index) => ({
      number: index + 1,
      seats,
      rolls: earlierRolls[index] ?? [],
      report: null,
      tally: WAITING,
    })),
    supports: [],
    bell: null,
    closesAt: null,
    settled: false,
    rollCount: was?.rollCount ?? 0,
    seatedByHand: event.byHand,
    seatedAfter: before?.tables ?? [],
    earlierRolls,
  };
}

export function evolveRound(round: Round, event: RoundEvent): Round {
  switch (event.type) {
    case 'RollThrown':
    case 'TurnScored': {
      const roll = { voided: false, order: round.rollCount, ...event.roll };
      return retally({ ...round, rollCount: round.rollCount + 1 }, [event], (table) => ({
        ...table,
        rolls: [...table.rolls, roll],
        formerSeats: undefined,
      }));
    }
    case 'RollVoided':
      return retally(round, [event], (table) => ({
        ...table,
        rolls: table.rolls.map((roll) =>
          roll.number === event.number ? { ...roll, voided: true } : roll,
        ),
      }));
    case 'TallyReported':
      return retally(round, [event], (table) => ({ ...table, report: event.report }));
    case 'TallyWithdrawn':
      return retally(round, [event], (table) => ({ ...table, report: null }));
    case 'TablesUnreported':
    case 'TablesResumed':
      return retally(round, event.tallies);
    case 'SeatsChanged': {
      const changes = new Map(event.tables.map((change) => [change.table, change]));
      const tables = round.tables.map((table) => reseated(table, changes.get(table.number)));
      return { ...round, tables, seatedByHand: true };
    }
    case 'BellRung': {
      const { kind, cause, table, tallies } = event;
      const rung = retally(round, tallies);
      if (kind === 'open') return { ...rung, closesAt: event.closesAt ?? null };
      // A goal has already supported the bell through its table's tally.
      return {
        ...rung,
        bell: { cause, table },
        supports: cause === 'goal' ? rung.supports : [{ cause, table }],
      };
    }
    case 'BellTakenBack':
      return retally(
        {
          ...round,
          bell: null,
          closesAt: event.kind === 'open' ? null : round.closesAt,
          tables: round.tables.map(allBeforeBell),
        },
        event.tallies,
      );
    case 'HandRingAdded':
      return { ...round, supports: [...round.supports, { cause: 'hand', table: event.table }] };
    case 'TimerRanOut':
      return { ...round, supports: [...round.supports, { cause: 'timer', table: null }] };
    case 'HandRingWithdrawn':
      return {
        ...round,
        supports: round.supports.filter(({ cause }) => cause === 'goal'),
        closesAt: round.supports.some(({ cause }) => cause === 'timer') ? null : round.closesAt,
      };
    case 'RoundSettled':
      return { ...round, settled: true };
    case 'RoundReopened':
      return { ...round, settled: false };
  }
}

/** While a round is unlocked, its bell shows whichever support is now the oldest. */
export function withOldestSupport(round: Round): Round {
  const [oldest] = round.supports;
  return round.bell && oldest && oldest !== round.bell ? { ...round, bell: oldest } : round;
}

function retally(
  round: Round,
  tallies: readonly TableTally[],
  change = (table: Table): Table => table,
): Round {
  if (tallies.length === 0) return round;
  const tables = round.tables.slice();
  let { supports } = round;
  for (const { table: number, tally } of tallies) {
    const table = tables[number - 1];
    if (!table) throw new RangeError(`Round ${round.number} has no table ${number}.`);
    tables[number - 1] = { ...change(table), tally };
    if (tally.supportsBell === table.tally.supportsBell) continue;
    supports = tally.supportsBell
      ? [...supports, { cause: 'goal', table: number }]
      : supports.filter(({ cause, table }) => cause !== 'goal' || table !== number);
  }
  return { ...round, tables, supports };
}

function reseated(table: Table, change: TableSeats | undefined): Table {
  if (!change) return table;
  const { seats, report, credits = {} } = change;
  const rolls = table.rolls.map((roll) =>
    roll.number in credits ? { ...roll, creditedTo: credits[roll.number] } : roll,
  );
  const { formerSeats: earlier = [] } = table;
  const isRepeat = earlier.some((each) => sameSeats(each, table.seats));
  const formerSeats = isRepeat ? earlier : [...earlier, table.seats];
  return { ...table, seats, report, rolls, formerSeats };
}

function allBeforeBell(table: Table): Table {
  if (table.rolls.every(({ beforeBell, voided }) => beforeBell || voided)) return table;
  return {
    ...table,
    rolls: table.rolls.map((roll) => (roll.voided ? roll : { ...roll, beforeBell: true })),
  };
}
