import type { PublicStream } from '../../../feeds/event-feeds.js';
import type { NightEvent } from '../rules/events.js';
import { BUNKO_NIGHT } from './bunko-nights.js';

export function publicNight(id: string, table?: number): PublicStream {
  const stream: PublicStream = {
    kind: BUNKO_NIGHT.name,
    id,
    dataOf: (event) => dataOf(event as NightEvent),
  };
  if (table === undefined) return stream;
  return {
    ...stream,
    filter: { name: `table ${table}`, passes: (event) => concerns(table, event as NightEvent) },
  };
}

function concerns(table: number, event: NightEvent): boolean {
  return event.type !== 'RollThrown' || event.table === table;
}

/** Field by field, so that nothing added to a stored event becomes a promise by accident. */
function dataOf(event: NightEvent): object {
  switch (event.type) {
    case 'RollThrown': {
      const { number, seat, dice, outcome, points, beforeBell } = event.roll;
      const { points: teamPoints, status: tableStatus, turnSeat } = event.tally;
      const { round, table } = event;
      return {
        round,
        table,
        number,
        seat,
        dice,
        outcome,
        points,
        beforeBell,
        teamPoints,
        tableStatus,
        turnSeat,
      };
    }
    case 'RollVoided':
      return { round: event.round, table: event.table, number: event.number };
    case 'TallyReported': {
      const { points, winner, bunkos, bunkettes } = event.report;
      return { round: event.round, table: event.table, points, winner, bunkos, bunkettes };
    }
    case 'TallyWithdrawn':
    case 'HandRingAdded':
      return { round: event.round, table: event.table };
    case 'BellRung':
      return { round: event.round, kind: event.kind, cause: event.cause, table: event.table };
    case 'BellTakenBack':
      return { round: event.round, kind: event.kind };
    case 'TablesUnreported':
    case 'TablesResumed':
      return { round: event.round, tables: event.tallies.map(({ table }) => table) };
    case 'SeatsChanged':
      return {
        round: event.round,
        tables: event.tables.map(({ table, seats }) => ({ table, seats })),
      };
    case 'RoundSeated':
      return { round: event.round, tables: event.tables };
    case 'RoundSettled':
    case 'RoundReopened':
    case 'RoundDiscarded':
    case 'HandRingWithdrawn':
      return { round: event.round };
    case 'NightStarted':
      return { rules: event.rules, tables: event.tables };
    case 'NightImported':
      return { cards: event.cards.map(({ playerId, card }) => ({ playerId, ...card })) };
    case 'NightFinished':
      return {};
    case 'CardEntered':
      return { playerId: event.playerId, ...event.card };
    case 'PlayerJoined':
    case 'PlayerLeft':
    case 'CardWithdrawn':
      return { playerId: event.playerId };
  }
}
