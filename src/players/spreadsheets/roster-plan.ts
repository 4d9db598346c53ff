import { randomUUID } from 'node:crypto';
import { quoted } from '../../platform/files/faults.js';
import type { ImportedRows } from '../../platform/files/table.js';
import { nameFieldOf, nameKey } from './names.js';
import { type Details, type People, type RosterEntry, emailKey } from './people.js';
import type { RosterField, RosterRow } from './roster-rows.js';

const DETAILS = ['name', 'email', 'phone', 'substitute', 'active'] as const;
type Detail = (typeof DETAILS)[number];
const CROWD = 20;

/** Works out whom each row of a roster means, and what it changes. */
export class RosterPlan {
  readonly created = new Set<RosterEntry>();
  readonly updated = new Set<RosterEntry>();
  readonly renamed = new Set<string>();
  /** For each player, the first row that gave each of her details. */
  private readonly sources = new Map<RosterEntry, Partial<Record<Detail, RosterRow>>>();

  constructor(
    private readonly table: ImportedRows<RosterField>,
    private readonly people: People,
  ) {}

  /** Emails go before names, so that a second import finds the same people as the first. */
  take(rows: readonly RosterRow[]): this {
    const withEmail = rows.filter(({ email }) => email !== null);
    const known = new Set(withEmail.filter(({ email }) => this.people.hasEmail(email)));
    for (const row of known) this.settle(row, this.holdersOfEmail(row), 'email');

    // Found before any is given an email, so that two rows cannot each take one player for theirs.
    const fresh = withEmail.filter((row) => !known.has(row));
    const namesakes = new Map(
      [...new Set(fresh.map(({ name }) => name))].map((name) => [
        name,
        this.people.named(name).filter((player) => this.hasNoEmail(player)),
      ]),
    );
    for (const row of fresh) {
      const holders = this.holdersOfEmail(row);
      this.settle(row, holders.length > 0 ? holders : (namesakes.get(row.name) ?? []), 'name');
    }

    const spokenFor = new Set(this.sources.keys());
    for (const row of rows.filter(({ email }) => email === null)) {
      const named = narrowed(this.people.named(row.name), (player) => !spokenFor.has(player));
      this.settle(row, named, 'name');
    }
    this.table.faults.throwIfAny();
    return this;
  }

  private hasNoEmail(player: RosterEntry): boolean {
    return [player, ...this.people.duplicatesOf(player)].every(({ email }) => email === null);
  }

  private holdersOfEmail({ email, name }: RosterRow): RosterEntry[] {
    const holders = email === null ? [] : this.people.withEmail(email);
    const isHers = (entry: RosterEntry): boolean =>
      isSame('name', name, entry.name) && isSame('email', email, entry.email);
    return narrowed(holders, (player) =>
      [player, ...this.people.duplicatesOf(player)].some(isHers),
    );
  }

  private settle(row: RosterRow, fitting: RosterEntry[], by: Detail): void {
    const [player, rival] = fitting;
    if (rival) {
      this.fault(
        row,
        by,
        `${quoted(row[by])} fits ${fitting.length} players. Give each her own email address, here and on the roster, or merge them if they are one.`,
      );
      // Searching the same crowd again for each of its rows would hold up the server.
      if (fitting.length > CROWD) this.table.faults.throwIfAny();
    } else if (!player) this.update(this.create(row), row);
    else if (!this.isOfMergedDuplicate(row, player)) this.update(player, row);
    else this.update(player, row, this.people.hasEmail(row.email) ? [] : ['email']);
  }

  private create({ name }: RosterRow): RosterEntry {
    const blank = { email: null, phone: null, substitute: false, active: true, mergedInto: null };
    const player = { id: randomUUID(), name, ...blank };
    this.people.add(player);
    this.created.add(player);
    return player;
  }

  /** An old file still lists the duplicate, and must not put its details back over hers. */
  private isOfMergedDuplicate(row: RosterRow, player: RosterEntry): boolean {
    return (['name', 'email'] as const).some(
      (detail) =>
        row[detail] !== null &&
        !isSame(detail, row[detail], player[detail]) &&
        this.people.duplicatesOf(player).some((old) => isSame(detail, row[detail], old[detail])),
    );
  }

  private update(player: RosterEntry, row: RosterRow, details: readonly Detail[] = DETAILS): void {
    const sources = this.sources.get(player) ?? {};
    this.sources.set(player, sources);
    const changes: Partial<Details> = {};
    for (const detail of details.filter((each) => row[each] !== null)) {
      const source = (sources[detail] ??= row);
      if (!isSame(detail, source[detail], row[detail])) {
        this.fault(row, detail, contradiction(detail, source));
        return;
      }
      if (!isSame(detail, player[detail], row[detail]))
        Object.assign(changes, { [detail]: row[detail] });
    }
    if (Object.keys(changes).length === 0) return;
    this.people.change(player, changes);
    if (!this.created.has(player)) this.updated.add(player);
    if ('name' in changes) this.renamed.add(player.id);
  }

  private fault({ row }: RosterRow, detail: Detail, cause: string): void {
    this.table.fault(row, detail === 'name' ? (nameFieldOf(this.table) ?? detail) : detail, cause);
  }
}

/** Those who pass the test, unless there is no choice to make or nobody passes. */
function narrowed(players: RosterEntry[], test: (player: RosterEntry) => boolean): RosterEntry[] {
  const passing = players.length > 1 ? players.filter(test) : [];
  return passing.length > 0 ? passing : players;
}

function isSame(detail: Detail, one: Details[Detail], other: Details[Detail]): boolean {
  if (typeof one !== 'string' || typeof other !== 'string' || detail === 'phone')
    return one === other;
  const key = detail === 'name' ? nameKey : emailKey;
  return key(one) === key(other);
}

function contradiction(detail: Detail, { row, name, ...said }: RosterRow): string {
  if (detail === 'name')
    return `Row ${row.number} gives the same email address to ${quoted(name)}. If two people share it, leave it out of one row.`;
  if (detail === 'email')
    return `Row ${row.number} has the same name, and either could be the player who has no email address yet. Give her one on the roster first.`;
  return `Row ${row.number} means the same player, and has ${quoted(said[detail])} here. If they are two people, give each her own email address.`;
}
