import { Map } from 'immutable';
import type { SnapshotFormat } from '../../../platform/event-store/stream-kind.js';
import { shared } from '../rules/dice.js';
import type { BunkoNight, Card, Round } from '../rules/night.js';
import type { Roll, Table, TurnMarks } from '../rules/table.js';

// A night is a line of JSON for its roll ids, one for each round, and one for the rest. Rolls are
// nearly all of it, so they are stored by column: as objects they would read back far slower.

interface StoredRolls {
  /** Each roll's seat, dice and flags, as the digits of one number. */
  readonly digits: number[];
  readonly outcomes: Roll['outcome'][];
  readonly points: number[];
  readonly orders: number[];
  readonly ids: (string | null)[];
  /** By the number of the turn. */
  readonly marks: Record<number, TurnMarks>;
}
type StoredTable = Omit<Table, 'rolls'> & { rolls: StoredRolls };
type StoredRound = Omit<Round, 'tables' | 'seatedAfter' | 'earlierRolls'> & {
  tables: StoredTable[];
  /** Null for a table of the round before that has not changed since. */
  seatedAfter: (StoredTable | null)[];
  earlierRolls: StoredRolls[];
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
    earlierRolls: round.earlierRolls.map(storeRolls),
  };
}

function readRound(round: StoredRound, before: Round | undefined): Round {
  return {
    ...round,
    tables: round.tables.map(readTable),
    seatedAfter: round.seatedAfter.map((table, index) =>
      table ? readTable(table) : (before?.tables[index] as Table),
    ),
    earlierRolls: round.earlierRolls.map(readRolls),
  };
}

function storeTable(table: Table): StoredTable {
  return { ...table, rolls: storeRolls(table.rolls) };
}

function readTable(table: StoredTable): Table {
  return { ...table, rolls: readRolls(table.rolls) };
}

function storeRolls(rolls: readonly Roll[]): StoredRolls {
  return {
    digits: rolls.map(({ seat, dice, beforeBell, random, voided }) => {
      const faces = dice ? dice[0] * 100 + dice[1] * 10 + dice[2] : 0;
      const flags = (beforeBell ? BEFORE_BELL : 0) | (random ? RANDOM : 0) | (voided ? VOIDED : 0);
      return faces * 100 + seat * 10 + flags;
    }),
    outcomes: rolls.map(({ outcome }) => outcome),
    points: rolls.map(({ points }) => points),
    orders: rolls.map(({ order }) => order),
    ids: rolls.map(({ id }) => id ?? null),
    marks: Object.fromEntries(
      rolls.filter(({ marks }) => marks).map(({ number, marks }) => [number, marks as TurnMarks]),
    ),
  };
}

/** The fields are in the order that `evolve` gives them, so that V8 keeps one layout for all rolls. */
function readRolls({ digits, outcomes, points, orders, ids, marks }: StoredRolls): Roll[] {
  return digits.map((packed, at) => {
    const digit = (place: number): number => Math.trunc(packed / place) % 10;
    const flags = digit(1);
    return {
      number: at + 1,
      seat: digit(10) as Roll['seat'],
      dice: packed < 100 ? null : shared([digit(10_000), digit(1000), digit(100)]),
      outcome: outcomes[at] as Roll['outcome'],
      points: points[at] as number,
      beforeBell: (flags & BEFORE_BELL) !== 0,
      random: (flags & RANDOM) !== 0 || undefined,
      id: ids[at] ?? undefined,
      marks: marks[at + 1],
      voided: (flags & VOIDED) !== 0,
      order: orders[at] as number,
    };
  });
}
