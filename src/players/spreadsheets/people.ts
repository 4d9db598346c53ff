import type { ClubFacts } from '../../access/caller.js';
import { lockRosterExclusive } from '../../clubs/locks.js';
import type { Transaction } from '../../platform/database/prisma.js';
import { nameKey } from './names.js';

export interface Details {
  name: string | null;
  email: string | null;
  phone: string | null;
  substitute: boolean;
  active: boolean;
}

export interface RosterEntry extends Details {
  readonly id: string;
  readonly mergedInto: string | null;
}

export function emailKey(email: string): string {
  return email.toLowerCase();
}

/** A club's roster, for finding whom a row means. A merged duplicate leads to the player who remains. */
export class People {
  private readonly byId = new Map<string, RosterEntry>();
  private readonly duplicates = new Map<string, Set<RosterEntry>>();
  private readonly byName = new Map<string, Set<RosterEntry>>();
  private readonly byEmail = new Map<string, Set<RosterEntry>>();

  constructor(entries: readonly RosterEntry[]) {
    for (const entry of entries) this.add(entry);
  }

  /** Holds off other imports and merges until the transaction ends, so that no one is made twice. */
  static async lock(transaction: Transaction, club: ClubFacts): Promise<People> {
    await lockRosterExclusive(transaction, club);
    return new People(
      await transaction.$queryRaw<RosterEntry[]>`
        SELECT id::text, name, email, phone, substitute, active, merged_into::text AS "mergedInto"
        FROM players WHERE club_id = ${club.id}::uuid`,
    );
  }

  add(entry: RosterEntry): void {
    this.byId.set(entry.id, entry);
    for (const shelf of this.shelvesOf(entry)) shelf.add(entry);
  }

  change(entry: RosterEntry, changes: Partial<Details>): void {
    for (const shelf of this.shelvesOf(entry)) shelf.delete(entry);
    this.add(Object.assign(entry, changes));
  }

  withId(id: string): RosterEntry | undefined {
    const entry = this.byId.get(id);
    return entry?.mergedInto ? this.byId.get(entry.mergedInto) : entry;
  }

  named(name: string): RosterEntry[] {
    return this.remaining(this.byName.get(nameKey(name)));
  }

  hasEmail(email: string | null): boolean {
    return email !== null && Boolean(this.byEmail.get(emailKey(email))?.size);
  }

  withEmail(email: string): RosterEntry[] {
    return this.remaining(this.byEmail.get(emailKey(email)));
  }

  /** The entries that were merged into hers. */
  duplicatesOf({ id }: RosterEntry): RosterEntry[] {
    return [...(this.duplicates.get(id) ?? [])];
  }

  private remaining(entries: Iterable<RosterEntry> = []): RosterEntry[] {
    return [...new Set([...entries].flatMap(({ id }) => this.withId(id) ?? []))];
  }

  private shelvesOf({ name, email, mergedInto }: RosterEntry): Set<RosterEntry>[] {
    return [
      ...(name === null ? [] : [shelfIn(this.byName, nameKey(name))]),
      ...(email === null ? [] : [shelfIn(this.byEmail, emailKey(email))]),
      ...(mergedInto === null ? [] : [shelfIn(this.duplicates, mergedInto)]),
    ];
  }
}

function shelfIn(index: Map<string, Set<RosterEntry>>, key: string): Set<RosterEntry> {
  const shelf = index.get(key) ?? new Set();
  index.set(key, shelf);
  return shelf;
}
