import {
  NO_CHANGES,
  type Projection,
  type Row,
} from '../../../platform/event-store/stream-kind.js';
import { type BunkoNight, recountedRounds } from '../rules/night.js';
import type { Occupant } from '../rules/seats.js';
import { type Sheet, lastBunkoOn, sheetsOf } from '../rules/sheets.js';

/** Each player's totals for the night. Standings, statistics and prizes read these. */
export const playerNights: Projection<BunkoNight> = {
  table: 'player_nights',
  streamColumn: 'night_id',
  keyColumns: ['player_id'],
  valueColumns: [
    'wins',
    'losses',
    'bunkos',
    'bunkettes',
    'points',
    'wipeouts',
    'from_card',
    'rolls',
    'rolled_bunkos',
    'last_bunko_round',
    'last_bunko_order',
  ],
  changes: (before, after) => {
    const rescored = rescoredBetween(before, after);
    if (rescored.size === 0 && before.players === after.players && before.cards === after.cards)
      return NO_CHANGES;

    const [were, are] = [idsIn(before), idsIn(after)];
    const changed = [...are].filter(
      (id) => rescored.has(id) || !were.has(id) || before.cards.get(id) !== after.cards.get(id),
    );
    return {
      put: sheetsOf(after, changed).map(rowOf),
      drop: [...were].filter((id) => !are.has(id)).map((id) => ({ player_id: id })),
    };
  },
};

function idsIn({ players }: BunkoNight): Set<string> {
  return new Set(players.map(({ id }) => id));
}

/** Everyone at a table that has come to count, ceased to, or changed while it counted. */
function rescoredBetween(before: BunkoNight, after: BunkoNight): Set<Occupant> {
  const people = new Set<Occupant>();
  for (const { was, now } of recountedRounds(before, after)) {
    for (const [one, other] of [
      [was, now],
      [now, was],
    ]) {
      const changed =
        one?.tables.filter(
          (table, index) => table.tally.winner && table !== other?.tables[index],
        ) ?? [];
      for (const player of changed.flatMap(({ seats }) => seats)) people.add(player);
    }
  }
  return people;
}

function rowOf(sheet: Sheet): Row {
  const { playerId, wins, losses, bunkos, bunkettes, points, wipeouts, fromCard, lines } = sheet;
  const lastBunko = lastBunkoOn(sheet);
  return {
    player_id: playerId,
    wins,
    losses,
    bunkos,
    bunkettes,
    points,
    wipeouts,
    from_card: fromCard,
    rolls: lines.reduce((sum, { rolls }) => sum + rolls, 0),
    rolled_bunkos: lines.reduce((sum, { rolledBunkos }) => sum + rolledBunkos, 0),
    last_bunko_round: lastBunko?.round ?? null,
    last_bunko_order: lastBunko?.order ?? null,
  };
}
