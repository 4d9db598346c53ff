import { CLUB_STREAM_KIND } from '../../clubs/club-events.js';
import { type ForeignKey, homeTableOf, listForeignKeys } from '../../clubs/ownership.js';
import type { Sql } from '../../platform/database/sql.js';
import { type DatabaseTable, listTables, quoted } from '../../platform/database/tables.js';
import type { ProjectionTable } from '../../platform/event-store/stream-kind.js';

/** It says what this server sent, under a secret that stays here. */
const STAYING_BEHIND = 'webhook_deliveries';

const RANDOM = 'gen_random_uuid()';

/** Columns that a file does not carry, each with the SQL for its value in the server that takes it in. */
const MADE_ANEW: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  clubs: { copy_id: RANDOM, founder: 'NULL', new_until: 'NULL' },
  join_requests: { key_hash: `${RANDOM}::text` },
  keys: { hash: `${RANDOM}::text`, revoked_at: 'now()' },
  mails: { stop_token: RANDOM },
  // Nothing is called until the organiser has made a secret and switched it on.
  webhooks: {
    secret: `'whsec_' || encode(uuid_send(${RANDOM}) || uuid_send(${RANDOM}), 'base64')`,
    old_secrets: `'[]'`,
    active: 'false',
  },
};

/** The history needs no more of a key. */
const OF_A_KEY = ['id', 'role', 'label', 'club_id', 'player_id'];

export interface CarriedTable extends DatabaseTable {
  /** SQL that is true of the rows of the club `$1`. */
  readonly condition: string;
  readonly madeAnew: Readonly<Record<string, string>>;
}

/**
 * What a club's file holds, parents before their children: every table that leads to the club by foreign
 * keys, so that none can be forgotten, and then the streams and their events. Projections follow from those.
 */
export async function carriedTables(
  sql: Sql,
  projections: ReadonlyMap<string, readonly ProjectionTable[]>,
): Promise<CarriedTable[]> {
  const [tables, foreignKeys] = [await listTables(sql), await listForeignKeys(sql)];
  const conditions = conditionsFromClubs(foreignKeys);
  const streams = [...projections].map(([kind, its]) => {
    const home = homeTableOf(kind, its, foreignKeys);
    const ids =
      kind === CLUB_STREAM_KIND
        ? '$1::uuid'
        : `SELECT id FROM ${quoted(home)} WHERE ${conditions.get(home) ?? 'false'}`;
    return `SELECT id, kind FROM streams WHERE kind = '${kind}' AND id IN (${ids})`;
  });
  const owned = streams.join(' UNION ALL ');
  // One that was approved is kept only to answer a repeat.
  conditions.set('join_requests', 'club_id = $1::uuid AND key_hash IS NOT NULL');
  conditions.set('streams', `(id, kind) IN (${owned})`);
  conditions.set('events', `(stream_id, kind) IN (${owned})`);

  const derived = [...projections.values()].flat().map(({ table }) => table);
  return [...conditions].flatMap(([name, condition]) => {
    if (derived.includes(name) || name === STAYING_BEHIND) return [];
    const madeAnew = MADE_ANEW[name] ?? {};
    const columns = (tables.find((table) => table.name === name)?.columns ?? []).filter((column) =>
      name === 'keys' ? OF_A_KEY.includes(column.name) : !(column.name in madeAnew),
    );
    return { name, columns, condition, madeAnew };
  });
}

function conditionsFromClubs(foreignKeys: readonly ForeignKey[]): Map<string, string> {
  const conditions = new Map([['clubs', 'id = $1::uuid']]);
  // A map's iterator also visits what is added on the way.
  for (const reached of conditions.keys()) {
    for (const { child } of foreignKeys.filter(({ parent }) => parent === reached)) {
      const its = foreignKeys.filter((key) => key.child === child);
      const owner = its.find(({ required }) => required) ?? its[0];
      if (!owner || conditions.has(child) || !its.every(({ parent }) => conditions.has(parent)))
        continue;
      const { column, parent, target } = owner;
      const parents = `SELECT ${quoted(target)} FROM ${quoted(parent)} WHERE ${conditions.get(parent) ?? ''}`;
      conditions.set(child, `${quoted(column)} IN (${parents})`);
    }
  }
  return conditions;
}
