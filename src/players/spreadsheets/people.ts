import { v5 as derivedId } from 'uuid';
import type { ClubFacts } from '../../access/caller.js';
import { lockRosterExclusive } from '../../clubs/locks.js';
import type { Transaction } from '../../platform/database/prisma.js';
import { eachInSlices } from '../../platform/time/slices.js';
import { type MailKind, stoppedKinds } from '../stopped-mail.js';
import { emailKey, phoneKey } from './contacts.js';
import { likenessKey, nameKey } from './names.js';

const PLAYERS_PER_READ = 1000;

/** All that a file can say of a player. */
export interface Details {
  name: string | null;
  email: string | null;
  phone: string | null;
  address: string | null;
  externalId: string | null;
  substitute: boolean;
  active: boolean;
  sharesContact: boolean;
  stationary: boolean;
  stoppedMail: readonly MailKind[];
}

export interface RosterEntry extends Details {
  readonly id: string;
  readonly mergedInto: string | null;
  readonly organiser: boolean;
}

/** What someone can be found by. */
export interface Identity {
  readonly name: string | null;
  readonly emails: readonly string[];
  readonly phones: readonly string[];
  readonly externalId: string | null;
}

type Found = ReadonlySet<RosterEntry>;
const NOBODY: Found = new Set();

/** Every player of a club, with merged duplicates and the erased, a page at a time. */
export async function* readRoster(db: Transaction, clubId: string): AsyncGenerator<RosterEntry[]> {
  for (
    let after: string | undefined = '00000000-0000-0000-0000-000000000000', from = '>=';
    after;
    from = '>'
  ) {
    const page: Omit<RosterEntry, 'stoppedMail'>[] = await db.$queryRawUnsafe(
      `SELECT id::text, name, email, phone, address, external_id AS "externalId", substitute, active,
         shares_contact AS "sharesContact", stationary, organiser, merged_into::text AS "mergedInto"
       FROM players WHERE club_id = $1::uuid AND players.id ${from} $2::uuid
       ORDER BY players.id LIMIT ${PLAYERS_PER_READ}`,
      clubId,
      after,
    );
    const stops = await stoppedKinds(db, page);
    yield page.map((player) => ({ ...player, stoppedMail: stops.get(player.id) ?? [] }));
    after = page[PLAYERS_PER_READ - 1]?.id;
  }
}

/** A club's roster, for finding whom a row means. A merged duplicate leads to the player who remains. */
export class People {
  private readonly byId = new Map<string, RosterEntry>();
  private readonly index = new Map<string, Set<RosterEntry>>();

  private constructor(private readonly clubId: string) {}

  static async of(clubId: string, entries: readonly RosterEntry[]): Promise<People> {
    const people = new People(clubId);
    for (const entry of entries) people.byId.set(entry.id, entry);
    await eachInSlices(entries, (entry) => {
      const player = people.withId(entry.id) ?? entry;
      if (player !== entry) people.file(`merged ${player.id}`, entry);
      const { email, phone } = entry;
      people.learn(player, {
        ...entry,
        emails: email ? [email] : [],
        phones: phone ? [phone] : [],
      });
    });
    return people;
  }

  /** Holds off other imports and merges until the transaction ends, so that no one is made twice. */
  static async lock(transaction: Transaction, club: ClubFacts): Promise<People> {
    await lockRosterExclusive(transaction, club);
    const entries: RosterEntry[] = [];
    for await (const page of readRoster(transaction, club.id)) entries.push(...page);
    return People.of(club.id, entries);
  }

  /** The roster as it will be, with these in place of their present entries. */
  with(changed: readonly RosterEntry[]): Promise<People> {
    const entries = new Map(this.byId);
    for (const player of changed) entries.set(player.id, player);
    return People.of(this.clubId, [...entries.values()]);
  }

  add(player: RosterEntry): void {
    this.byId.set(player.id, player);
  }

  /** From now on she is also found by these. */
  learn(player: RosterEntry, { name, emails, phones, externalId }: Identity): void {
    const key = name === null ? '' : nameKey(name);
    if (name !== null) {
      this.file(`name ${key}`, player);
      this.file(`like ${likenessKey(name)}`, player);
    }
    for (const email of emails.map(emailKey)) {
      this.file(`email ${email}`, player);
      this.file(`both ${email} ${key}`, player);
    }
    for (const phone of phones) this.file(`phone ${phoneKey(phone)}`, player);
    if (externalId !== null) this.file(`external ${externalId}`, player);
  }

  /**
   * The id that a player of another club gets here. It is worked out from her old one, so that the
   * results exported with her find her, even if she has a namesake or no name.
   */
  idFor(foreignId: string): string {
    return derivedId(`${this.clubId} ${foreignId}`, derivedId.URL);
  }

  /** By her id here, or in the club that she was imported from. */
  withId(id: string): RosterEntry | undefined {
    const entry = this.byId.get(id) ?? this.byId.get(this.idFor(id));
    return entry?.mergedInto ? this.byId.get(entry.mergedInto) : entry;
  }

  named(name: string): Found {
    return this.under(`name ${nameKey(name)}`);
  }

  /** Those whose name may be the same one, written another way. */
  namedLike(name: string): Found {
    return this.under(`like ${likenessKey(name)}`);
  }

  withEmail(email: string): Found {
    return this.under(`email ${emailKey(email)}`);
  }

  withEmailAndName(email: string, name: string): Found {
    return this.under(`both ${emailKey(email)} ${nameKey(name)}`);
  }

  /** Their numbers end alike, and may still differ in their area. */
  withPhoneLike(phone: string): Found {
    return this.under(`phone ${phoneKey(phone)}`);
  }

  withExternalId(externalId: string): Found {
    return this.under(`external ${externalId}`);
  }

  /** Her own entry, and those that were merged into it. */
  entriesOf(player: RosterEntry): RosterEntry[] {
    return [player, ...this.under(`merged ${player.id}`)];
  }

  namesOf(player: RosterEntry): string[] {
    return this.entriesOf(player).flatMap(({ name }) => name ?? []);
  }

  private under(key: string): Found {
    return this.index.get(key) ?? NOBODY;
  }

  private file(key: string, entry: RosterEntry): void {
    this.index.set(key, (this.index.get(key) ?? new Set<RosterEntry>()).add(entry));
  }
}
