import { NO_CHANGES, type Projection } from '../../../platform/event-store/stream-kind.js';
import { differingTables } from '../rules/differing-tables.js';
import { type End, momentOn } from '../rules/moments.js';
import { type BunkoNight, countedRound } from '../rules/night.js';
import { type Sheet, sheetsOf } from '../rules/sheets.js';
import { type MarkName, markNames } from '../rules/table.js';

const COLUMNS: Readonly<Record<string, (sheet: Sheet) => number | boolean | object | null>> = {
  wins: ({ wins }) => wins,
  losses: ({ losses }) => losses,
  bunkos: ({ bunkos }) => bunkos,
  bunkettes: ({ bunkettes }) => bunkettes,
  points: ({ points }) => points,
  wipeouts: ({ wipeouts }) => wipeouts,
  from_card: ({ fromCard }) => fromCard,
  rolls: ({ lines }) => lines.reduce((sum, { rolls }) => sum + rolls, 0),
  rolled_bunkos: ({ lines }) => lines.reduce((sum, { rolledBunkos }) => sum + rolledBunkos, 0),
  own_points: ({ ownPoints }) => ownPoints,
  marks: ({ marks }) => marks,
  points_only: ({ pointsOnly }) => pointsOnly,
  unscored_rounds: ({ fromCard, lines }) =>
    fromCard ? 0 : lines.filter(({ points }) => points === null).length,
  moments: momentsOn,
};

/** When she rolled her first Bunko and the last of each mark, under names like `last.bunkos.round`. */
function momentsOn(sheet: Sheet): Record<string, number | null> {
  const wanted: [End, MarkName][] = markNames(Object.keys(sheet.marks)).map((name) => [
    'last',
    name,
  ]);
  const moments: Record<string, number | null> = {};
  for (const [end, name] of [['first', 'bunkos'] as const, ...wanted]) {
    const moment = momentOn(sheet, end, name);
    if (!moment) continue;
    moments[`${end}.${name}.round`] = moment.round;
    moments[`${end}.${name}.order`] = moment.order;
  }
  return moments;
}

/** Each player's totals for the night, played or not. Standings, statistics and prizes read these. */
export const playerNights: Projection<BunkoNight> = {
  table: 'player_nights',
  streamColumn: 'night_id',
  keyColumns: ['player_id'],
  valueColumns: Object.keys(COLUMNS),
  changes: (before, after) => {
    const rescored = new Set(
      [...differingTables(before, after, countedRound)].flatMap(({ was, now }) => [
        ...(was?.seats ?? []),
        ...(now?.seats ?? []),
      ]),
    );
    if (rescored.size === 0 && before.players === after.players && before.cards === after.cards)
      return NO_CHANGES;

    const [were, are] = [idsIn(before), idsIn(after)];
    const changed = [...are].filter(
      (id) =>
        before.rules !== after.rules ||
        !were.has(id) ||
        rescored.has(id) ||
        before.cards.get(id) !== after.cards.get(id),
    );
    return {
      put: sheetsOf(after, changed).map((sheet) => ({
        player_id: sheet.playerId,
        ...Object.fromEntries(Object.entries(COLUMNS).map(([name, read]) => [name, read(sheet)])),
      })),
      drop: [...were].filter((id) => !are.has(id)).map((id) => ({ player_id: id })),
    };
  },
};

function idsIn({ players }: BunkoNight): Set<string> {
  return new Set(players.map(({ id }) => id));
}
