import { code as currencyOf } from 'currency-codes';
import type { ClubFacts } from '../access/caller.js';
import type { Names } from '../games/history.js';
import { wordsOf } from '../games/words.js';
import type { Key } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';
import { START, dayOfStart } from '../platform/time/starts.js';
import { daysInWords } from '../platform/time/times.js';
import type { Author } from './history.dto.js';

interface KnownNames {
  readonly names: Names;
  /** `who` begins a sentence. */
  readonly authorOf: (keyId: string | null) => { by: Author; who: string } | undefined;
}

const FORMER_PLAYER = 'Former player';
const PLAYERS_NAMED = 6;

export const LIST = new Intl.ListFormat('en-GB');

/** For a key that has neither a player nor a label. */
const HOLDERS: Partial<Record<string, string>> = {
  admin: "The server's admin",
  organiser: 'An organiser',
  scorekeeper: 'A scorekeeper',
  member: 'A member',
  door: 'Someone at the door',
  table: "A table's scorepad",
  match: "Someone with a match's link",
};

/** `ids` are of players, nights and seasons, mixed. Revoked keys keep their rows, and so their names. */
export async function lookUpNames(
  db: Transaction,
  { id: clubId, timeZone }: ClubFacts,
  ids: readonly string[],
  keyIds: readonly string[],
): Promise<KnownNames> {
  const id = { in: [...new Set(ids)] };
  const [club, keys, nights, seasons] = await Promise.all([
    db.club.findUniqueOrThrow({ where: { id: clubId } }),
    db.key.findMany({
      where: { id: { in: [...new Set(keyIds)] }, OR: [{ clubId }, { role: 'admin' }] },
    }),
    db.night.findMany({ where: { id, season: { clubId } }, select: { id: true, ...START } }),
    db.season.findMany({ where: { id, clubId }, select: { id: true, name: true } }),
  ]);
  const players = await playerNames(db, clubId, [
    ...id.in,
    ...keys.flatMap(({ playerId }) => playerId ?? []),
  ]);
  const days = new Map(nights.map((each) => [each.id, daysInWords([dayOfStart(each, timeZone)])]));
  const digits = currencyOf(club.currency)?.digits ?? 2;
  const money = new Intl.NumberFormat('en', {
    style: 'currency',
    currency: club.currency,
    minimumFractionDigits: digits,
  });

  const words = wordsOf(club);
  const night = words.night.one;

  const player = (id: string): string => players.get(id) ?? FORMER_PLAYER;
  const names: Names = {
    player,
    players: (all) => {
      const rest = all.length > PLAYERS_NAMED ? [`${all.length - PLAYERS_NAMED} more`] : [];
      return LIST.format([...all.slice(0, PLAYERS_NAMED).map(player), ...rest]);
    },
    night: (id) =>
      days.has(id) ? `the ${night} of ${String(days.get(id))}` : `a deleted ${night}`,
    season: (id) => {
      const season = seasons.find((each) => each.id === id);
      return season ? `the season “${season.name}”` : 'a deleted season';
    },
    money: (minorUnits) => money.format(minorUnits / 10 ** digits),
    words,
  };

  const authorOf: KnownNames['authorOf'] = (keyId) => {
    const key = keys.find(({ id }) => id === keyId);
    if (!key) return undefined;
    const name = key.playerId ? (players.get(key.playerId) ?? null) : key.label;
    return { by: { keyId: key.id, role: key.role, name }, who: name ?? holderOf(key) };
  };
  return { names, authorOf };
}

function holderOf({ playerId, role }: Key): string {
  return playerId ? FORMER_PLAYER : (HOLDERS[role] ?? 'Someone');
}

/** A duplicate goes by the name of the player who remains. */
async function playerNames(
  db: Transaction,
  clubId: string,
  ids: string[],
): Promise<Map<string, string | null>> {
  const rows = await db.$queryRaw<{ id: string; name: string | null }[]>`
    SELECT known_as.id, player.name FROM players AS known_as
      JOIN players AS player ON player.id = coalesce(known_as.merged_into, known_as.id)
    WHERE known_as.club_id = ${clubId}::uuid AND known_as.id = ANY(${ids}::uuid[])`;
  return new Map(rows.map(({ id, name }) => [id, name]));
}
