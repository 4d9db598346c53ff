import type { BunkoNight, Round } from './night.js';
import type { Table } from './table.js';

// Every roll copies its table, its round and its night. Spreading would do, but V8 gives such copies
// many layouts, which makes all code that reads them several times slower.

export function nightWith(night: BunkoNight, changes: Partial<BunkoNight>): BunkoNight {
  return {
    status: changes.status ?? night.status,
    rules: changes.rules ?? night.rules,
    start: changes.start === undefined ? night.start : changes.start,
    players: changes.players ?? night.players,
    stationary: changes.stationary ?? night.stationary,
    rounds: changes.rounds ?? night.rounds,
    opened: changes.opened ?? night.opened,
    cards: changes.cards ?? night.cards,
    lateTaps: changes.lateTaps ?? night.lateTaps,
    finishedAt: changes.finishedAt === undefined ? night.finishedAt : changes.finishedAt,
    usedKeys: changes.usedKeys ?? night.usedKeys,
    rollIds: changes.rollIds ?? night.rollIds,
  };
}

export function roundWith(round: Round, changes: Partial<Round>): Round {
  return {
    number: changes.number ?? round.number,
    tables: changes.tables ?? round.tables,
    supports: changes.supports ?? round.supports,
    bell: changes.bell === undefined ? round.bell : changes.bell,
    closesAt: changes.closesAt === undefined ? round.closesAt : changes.closesAt,
    settled: changes.settled ?? round.settled,
    rollCount: changes.rollCount ?? round.rollCount,
    seatedByHand: changes.seatedByHand ?? round.seatedByHand,
    seatedAfter: changes.seatedAfter ?? round.seatedAfter,
    earlierRolls: changes.earlierRolls ?? round.earlierRolls,
  };
}

export function tableWith(table: Table, changes: Partial<Table>): Table {
  return {
    number: changes.number ?? table.number,
    seats: changes.seats ?? table.seats,
    rolls: changes.rolls ?? table.rolls,
    report: changes.report === undefined ? table.report : changes.report,
    tally: changes.tally ?? table.tally,
  };
}
