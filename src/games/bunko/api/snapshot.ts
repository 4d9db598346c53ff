import { Map } from 'immutable';
import type { SnapshotFormat } from '../../../platform/event-store/stream-kind.js';
import { OUTCOMES, shared } from '../rules/dice.js';
import type { BunkoNight, Card, Round } from '../rules/night.js';
import { rollIdsOf } from '../rules/roll-ids.js';
import type { Roll, Table, TurnMarks } from '../rules/table.js';

// A night is a line of JSON for each round, and one for the rest. Rolls are
// nearly all of it, so they are stored by column: as objects they would read back far slower.

interface StoredRolls {
  /** Each roll's outcome, dice, seat and flags, as the digits of one number. */
  readonly digits: number[];
  readonly points: number[];
  readonly orders: number[];
  /** With commas between them. */
  readonly ids: string;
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

const ENTRIES: readonly Roll['outcome'][] = [...OUTCOMES, 'turn'];
const [BEFORE_BELL, RANDOM, VOIDED] = [1, 2, 4];

export const NIGHT_SNAPSHOT: SnapshotFormat<BunkoNight> = {
  *toLines({ rounds, rollIds, cards, usedKeys, ...rest }) {
    const night: StoredNight = { ...rest, cards: [...cards], usedKeys: [...usedKeys] };
    yield JSON.stringify(night);
    for (const [index, round] of rounds.entries())
      yield JSON.stringify(storeRound(round, rounds[index - 1]));
  },

  fromLines([first = '', ...lines]) {
    const { cards, usedKeys, ...rest } = JSON.parse(first) as StoredNight;
    const rounds: Round[] = [];
    for (const line of lines)
      rounds.push(readRound(JSON.parse(line) as StoredRound, rounds.at(-1)));
    return {
      ...rest,
      rounds,
      rollIds: rollIdsOf(idsIn(rounds)),
      cards: Map(cards),
      usedKeys: Map(usedKeys),
    };
  },
};

/** No roll is ever dropped: those of a table that was set up again, or taken away, are in `earlierRolls`. */
function idsIn(rounds: readonly Round[]): string[] {
  const ids: string[] = [];
  for (const { tables, earlierRolls } of rounds) {
    for (const rolls of [...tables.map(({ rolls }) => rolls), ...earlierRolls.slice(tables.length)])
      for (const { id } of rolls) if (id !== undefined) ids.push(id);
  }
  return ids;
}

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
    digits: rolls.map(({ outcome, seat, dice, beforeBell, random, voided }) => {
      const faces = dice ? dice[0] * 100 + dice[1] * 10 + dice[2] : 0;
      const flags = (beforeBell ? BEFORE_BELL : 0) | (random ? RANDOM : 0) | (voided ? VOIDED : 0);
      return ENTRIES.indexOf(outcome) * 100_000 + faces * 100 + seat * 10 + flags;
    }),
    points: rolls.map(({ points }) => points),
    orders: rolls.map(({ order }) => order),
    ids: rolls.map(({ id }) => id).join(),
    marks: Object.fromEntries(
      rolls.filter(({ marks }) => marks).map(({ number, marks }) => [number, marks as TurnMarks]),
    ),
  };
}

/** The fields are in the order that `evolve` gives them, so that V8 keeps one layout for all rolls. */
function readRolls({ digits, points, orders, ids, marks }: StoredRolls): Roll[] {
  const given = ids.split(',');
  return digits.map((packed, at) => {
    const flags = digitOf(packed, 1);
    const first = digitOf(packed, 10_000);
    return {
      number: at + 1,
      seat: digitOf(packed, 10) as Roll['seat'],
      dice: first === 0 ? null : shared([first, digitOf(packed, 1000), digitOf(packed, 100)]),
      outcome: ENTRIES[digitOf(packed, 100_000)] as Roll['outcome'],
      points: points[at] as number,
      beforeBell: (flags & BEFORE_BELL) !== 0,
      random: (flags & RANDOM) !== 0 || undefined,
      id: given[at] || undefined,
      marks: marks[at + 1],
      voided: (flags & VOIDED) !== 0,
      order: orders[at] as number,
    };
  });
}

function digitOf(number: number, place: number): number {
  return Math.trunc(number / place) % 10;
}
