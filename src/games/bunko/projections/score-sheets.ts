import { listOf } from '../../../platform/event-store/projections.js';
import {
  NO_CHANGES,
  type Projection,
  type Row,
} from '../../../platform/event-store/stream-kind.js';
import { type BunkoNight, recountedRounds } from '../rules/night.js';
import type { Occupant } from '../rules/seats.js';
import { type Sheet, lastBunkoOn, sheetsOf } from '../rules/sheets.js';

/** Part of the stored format. With a row for each player, all clubs would wait while a hall's round was stored. */
const SHEETS_ON_A_PAGE = 100;

const COLUMNS: Readonly<Record<string, (sheet: Sheet) => string | number | boolean | null>> = {
  player_ids: ({ playerId }) => playerId,
  wins: ({ wins }) => wins,
  losses: ({ losses }) => losses,
  bunkos: ({ bunkos }) => bunkos,
  bunkettes: ({ bunkettes }) => bunkettes,
  points: ({ points }) => points,
  wipeouts: ({ wipeouts }) => wipeouts,
  from_card: ({ fromCard }) => fromCard,
  rolls: ({ lines }) => lines.reduce((sum, { rolls }) => sum + rolls, 0),
  rolled_bunkos: ({ lines }) => lines.reduce((sum, { rolledBunkos }) => sum + rolledBunkos, 0),
  last_bunko_round: (sheet) => lastBunkoOn(sheet)?.round ?? null,
  last_bunko_order: (sheet) => lastBunkoOn(sheet)?.order ?? null,
};

/** Each player's totals for the night, with a list in each column. Standings, statistics and prizes read these. */
export const scoreSheets: Projection<BunkoNight> = {
  table: 'score_sheets',
  streamColumn: 'night_id',
  keyColumns: ['page'],
  valueColumns: Object.keys(COLUMNS),
  changes: (before, after) => {
    const rescored = rescoredBetween(before, after);
    if (rescored.size === 0 && before.players === after.players && before.cards === after.cards)
      return NO_CHANGES;

    const are = pagesOf(after);
    const were = before.players === after.players ? are : pagesOf(before);
    const isChanged = (id: string): boolean =>
      rescored.has(id) || before.cards.get(id) !== after.cards.get(id);
    const changed = are.filter(
      ({ page, ids }) => ids.some(isChanged) || ids.join() !== were[page]?.ids.join(),
    );
    const sheets = sheetsOf(
      after,
      changed.flatMap(({ ids }) => ids),
    );
    return {
      put: changed.map(({ page, ids }) => rowOf(page, sheets.splice(0, ids.length))),
      drop: were.slice(are.length).map(({ page }) => ({ page })),
    };
  },
};

function pagesOf({ players }: BunkoNight): { page: number; ids: string[] }[] {
  const ids = players.map(({ id }) => id).sort();
  return Array.from({ length: Math.ceil(ids.length / SHEETS_ON_A_PAGE) }, (_, page) => ({
    page,
    ids: ids.slice(page * SHEETS_ON_A_PAGE, (page + 1) * SHEETS_ON_A_PAGE),
  }));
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

function rowOf(page: number, sheets: readonly Sheet[]): Row {
  const lists = Object.entries(COLUMNS).map(
    ([name, read]) => [name, listOf(sheets.map(read))] as const,
  );
  return { page, ...Object.fromEntries(lists) };
}
