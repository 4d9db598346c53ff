import { NO_CHANGES, type Projection } from '../../../platform/event-store/stream-kind.js';
import { type BunkoNight, countedRound } from '../rules/night.js';
import { type Sheet, lastBunkoOn, sheetsOf } from '../rules/sheets.js';
import { differingTables } from '../rules/differing-tables.js';

const COLUMNS: Readonly<Record<string, (sheet: Sheet) => number | boolean | null>> = {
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
      (id) => !were.has(id) || rescored.has(id) || before.cards.get(id) !== after.cards.get(id),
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
