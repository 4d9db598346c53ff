import { Map } from 'immutable';
import type { SnapshotFormat } from '../../../platform/event-store/stream-kind.js';
import { type Dice, shared } from '../rules/dice.js';
import type { BunkoNight, Card, Round } from '../rules/night.js';
import type { Roll, Table, TurnMarks } from '../rules/table.js';

// A night is a line of JSON for its roll ids, one for each round, and one for the rest. Rolls are
// nearly all of it, so they are lists of values: with their fields' names they read back far slower.

type StoredRoll = [
  seat: Roll['seat'],
  dice: number,
  outcome: Roll['outcome'],
  points: number,
  flags: number,
  order: number,
  id: string | null,
  marks?: TurnMarks,
];
type StoredTable = Omit<Table, 'rolls'> & { rolls: StoredRoll[] };
type StoredRound = Omit<Round, 'tables' | 'seatedAfter' | 'earlierRolls'> & {
  tables: StoredTable[];
  /** Null for a table of the round before that has not changed since. */
  seatedAfter: (StoredTable | null)[];
  earlierRolls: StoredRoll[][];
};
type StoredNight = Omit<BunkoNight, 'rounds' | 'rollIds' | 'cards' | 'usedKeys'> & {
  cards: [string, Card][];
  usedKeys: [string, string][];
};

const [BEFORE_BELL, RANDOM, VOIDED] = [1, 2, 4];

export const NIGHT_SNAPSHOT: SnapshotFormat<BunkoNight> = {
  *toLines({ rounds, rollIds, cards, usedKeys, ...rest }) {
    const night: StoredNight = { ...rest, cards: [...cards], usedKeys: [...usedKeys] };
    yield JSON.stringify(night);
    yield JSON.stringify(rollIds);
    for (const [index, round] of rounds.entries())
      yield JSON.stringify(storeRound(round, rounds[index - 1]));
  },

  fromLines([first = '', ids = '', ...lines]) {
    const { cards, usedKeys, ...rest } = JSON.parse(first) as StoredNight;
    const rollIds = JSON.parse(ids) as BunkoNight['rollIds'];
    const rounds: Round[] = [];
    for (const line of lines)
      rounds.push(readRound(JSON.parse(line) as StoredRound, rounds.at(-1)));
    return { ...rest, rounds, rollIds, cards: Map(cards), usedKeys: Map(usedKeys) };
  },
};

function storeRound(round: Round, before: Round | undefined): StoredRound {
  return {
    ...round,
    tables: round.tables.map(storeTable),
    seatedAfter: round.seatedAfter.map((table, index) =>
      table === before?.tables[index] ? null : storeTable(table),
    ),
    earlierRolls: round.earlierRolls.map((rolls) => rolls.map(storeRoll)),
  };
}

function readRound(round: StoredRound, before: Round | undefined): Round {
  return {
    ...round,
    tables: round.tables.map(readTable),
    seatedAfter: round.seatedAfter.map((table, index) =>
      table ? readTable(table) : (before?.tables[index] as Table),
    ),
    earlierRolls: round.earlierRolls.map((rolls) => rolls.map(readRoll)),
  };
}

function storeTable(table: Table): StoredTable {
  return { ...table, rolls: table.rolls.map(storeRoll) };
}

function readTable(table: StoredTable): Table {
  return { ...table, rolls: table.rolls.map(readRoll) };
}

function storeRoll(roll: Roll): StoredRoll {
  const { seat, dice, outcome, points, order, id = null, marks } = roll;
  const digits = dice ? dice[0] * 100 + dice[1] * 10 + dice[2] : 0;
  const flags =
    (roll.beforeBell ? BEFORE_BELL : 0) | (roll.random ? RANDOM : 0) | (roll.voided ? VOIDED : 0);
  const stored: StoredRoll = [seat, digits, outcome, points, flags, order, id];
  if (marks) stored[7] = marks;
  return stored;
}

/** Its fields are in the order that `evolve` gives them, so that V8 keeps one layout for all rolls. */
function readRoll(stored: StoredRoll, index: number): Roll {
  const [digits, flags] = [stored[1], stored[4]];
  const dice = [Math.trunc(digits / 100), Math.trunc(digits / 10) % 10, digits % 10];
  return {
    number: index + 1,
    seat: stored[0],
    dice: digits === 0 ? null : shared(dice as unknown as Dice),
    outcome: stored[2],
    points: stored[3],
    beforeBell: (flags & BEFORE_BELL) !== 0,
    random: (flags & RANDOM) !== 0 || undefined,
    id: stored[6] ?? undefined,
    marks: stored[7],
    voided: (flags & VOIDED) !== 0,
    order: stored[5],
  };
}
