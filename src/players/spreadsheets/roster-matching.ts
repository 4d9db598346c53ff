import { randomUUID } from 'node:crypto';
import { quoted } from '../../platform/files/faults.js';
import { eachInSlices } from '../../platform/time/slices.js';
import { emailKey, isAddressWithin, isSamePhone } from './contacts.js';
import { nameFieldOf } from './name-columns.js';
import { haveSameSuffix, isSameInFull, isShortFor, mayBeSame, nameKey } from './names.js';
import type { People, RosterEntry } from './people.js';
import type { RosterRow } from './roster-rows.js';

export const SHARED_EMAIL = ['rename', 'add'] as const;
export type SharedEmail = (typeof SHARED_EMAIL)[number];

/** Among more people than this, only an exact match is looked for, as comparing them all is slow. */
const CROWD = 30;

function few(...sets: ReadonlySet<RosterEntry>[]): RosterEntry[] {
  return [...new Set(sets.flatMap((set) => (set.size > CROWD ? [] : [...set])))];
}

/** Those who pass the test, unless there is no choice to make or nobody passes. */
function narrowed(players: RosterEntry[], test: (player: RosterEntry) => boolean): RosterEntry[] {
  const passing = players.length > 1 ? players.filter(test) : [];
  return passing.length > 0 ? passing : players;
}

/** Works out whom each row of a roster means. The surest matches go first, so no guess takes their player. */
export class RosterMatching {
  /** For each player, the rows that mean her. */
  readonly rowsOf = new Map<RosterEntry, RosterRow[]>();
  readonly created = new Set<RosterEntry>();
  private readonly settled = new Set<RosterRow>();
  /** Players whom a row took on her name alone, with nothing to bear it out. */
  private readonly presumed = new Map<RosterEntry, RosterRow>();
  private readonly namesInFile = new Set<string>();
  private readonly namesByEmail = new Map<string, Set<string>>();
  private readonly namesakes = new Map<string, RosterEntry[]>();

  constructor(
    private readonly people: People,
    private readonly sharedEmail: SharedEmail,
  ) {}

  async match(rows: readonly RosterRow[]): Promise<this> {
    await eachInSlices(rows, (row) => {
      this.survey(row);
    });
    const hasEmail = (row: RosterRow): boolean => row.emails.length > 0;
    const isKnown = (row: RosterRow): boolean =>
      row.emails.some((email) => this.people.withEmail(email).size > 0);
    const hasMore = (row: RosterRow): boolean => row.phones.length > 0 || row.address !== null;
    const passes: ((row: RosterRow) => unknown)[] = [
      (row) => this.byId(row),
      (row) => this.settle(row, this.withEmailAndName(row)),
      (row) =>
        hasEmail(row) &&
        this.settle(
          row,
          this.withoutEmail(row).filter((each) => this.agrees(row, each)),
        ),
      (row) => isKnown(row) && this.byEmail(row),
      (row) => hasEmail(row) && this.byEmail(row),
      (row) => hasMore(row) && this.settle(row, this.withNameAndContact(row)),
      (row) => hasMore(row) && this.byName(row),
      (row) => this.byName(row),
    ];
    for (const pass of passes)
      await eachInSlices(rows, (row) => this.settled.has(row) || pass(row));
    return this;
  }

  /** Namesakes are found before any is given an email, so that two rows cannot each take one for theirs. */
  private survey({ name, emails }: RosterRow): void {
    const key = nameKey(name);
    this.namesInFile.add(key);
    for (const email of emails.map(emailKey))
      this.namesByEmail.set(email, (this.namesByEmail.get(email) ?? new Set<string>()).add(key));
    if (emails.length > 0 && !this.namesakes.has(key))
      this.namesakes.set(
        key,
        [...this.people.named(name)].filter((each) => this.hasNoEmail(each)),
      );
  }

  private byId(row: RosterRow): boolean {
    const player = row.playerId === null ? undefined : this.people.withId(row.playerId);
    if (player) return this.settle(row, [player]);
    if (row.name === '') return this.create(row);
    return (
      row.externalId !== null && this.settle(row, few(this.people.withExternalId(row.externalId)))
    );
  }

  private byEmail(row: RosterRow): boolean {
    const holders = few(...row.emails.map((email) => this.people.withEmail(email)));
    const alike = holders.filter(
      (each) => this.isCalled(each, row, mayBeSame) && this.fitsRows(row, each),
    );
    if (this.settle(row, this.withEmailAndName(row)) || this.settle(row, alike)) return true;

    const namesakes = this.withoutEmail(row).filter((each) => !this.isSurelyAnother(row, each));
    const earlier = namesakes.length === 1 && this.presumed.get(namesakes[0] as RosterEntry);
    if (earlier) return this.refuseEither(row, earlier);
    if (this.presume(row, namesakes)) return true;

    const [holder, another] = holders;
    const isHersAlone = row.emails.every(
      (email) => this.namesByEmail.get(emailKey(email))?.size === 1,
    );
    const isFree = holder && !this.rowsOf.has(holder) && !this.isListed(holder);
    if (
      this.sharedEmail === 'rename' &&
      isFree &&
      !another &&
      isHersAlone &&
      this.settle(row, [holder])
    )
      return true;
    return (
      this.presume(
        row,
        this.writtenOtherwise(row).filter(
          (each) => this.hasNoEmail(each) && !this.rowsOf.has(each),
        ),
      ) || this.create(row)
    );
  }

  private byName(row: RosterRow): boolean {
    if (this.settle(row, this.withNameAndContact(row))) return true;
    const all = this.people.named(row.name);
    if (all.size > CROWD && row.playerId === null) return this.refuseCrowd(row, all.size);
    const named = few(all).filter(
      (each) => !this.hasOtherId(row, each) && this.keepsName(row, each),
    );
    const possible = named.filter((each) => !this.differs(row, this.rowsOf.get(each) ?? []));
    const earlier =
      possible.length === 0 && named.map((each) => this.presumed.get(each)).find(Boolean);
    if (earlier && earlier.emails.length === 0) return this.refuseEither(row, earlier);
    return (
      this.presume(
        row,
        narrowed(possible, (each) => !this.rowsOf.has(each)),
      ) ||
      this.presume(row, this.writtenOtherwise(row)) ||
      this.create(row)
    );
  }

  private withEmailAndName(row: RosterRow): RosterEntry[] {
    const found = few(...row.emails.map((email) => this.people.withEmailAndName(email, row.name)));
    return narrowed(found, (each) => this.agrees(row, each));
  }

  private withNameAndContact(row: RosterRow): RosterEntry[] {
    const byPhone = few(...row.phones.map((phone) => this.people.withPhoneLike(phone)));
    const named = this.people.named(row.name);
    const found = [...new Set([...few(named), ...byPhone.filter((each) => named.has(each))])];
    const agreeing = found.filter((each) => this.agrees(row, each) && this.keepsName(row, each));
    return narrowed(agreeing, (each) => !this.rowsOf.has(each));
  }

  private withoutEmail(row: RosterRow): RosterEntry[] {
    const namesakes = this.namesakes.get(nameKey(row.name)) ?? [];
    if (namesakes.length > CROWD && row.playerId === null) this.refuseCrowd(row, namesakes.length);
    return namesakes.filter((each) => !this.hasOtherEmail(row, each) || this.presumed.has(each));
  }

  /** "Lee, Ann" or "Ann M. Lee" for Ann Lee, and with the same phone also "Ann L.". */
  private writtenOtherwise(row: RosterRow): RosterEntry[] {
    const byPhone = few(...row.phones.map((phone) => this.people.withPhoneLike(phone))).filter(
      (each) =>
        this.sharesPhone(row, each) &&
        this.isCalled(each, row, mayBeSame) &&
        this.fitsRows(row, each),
    );
    if (byPhone.length > 0) return byPhone;
    return few(this.people.namedLike(row.name)).filter(
      (each) =>
        !this.rowsOf.has(each) &&
        !this.isListed(each) &&
        !this.differs(row, [contactsOf(each)]) &&
        this.isCalled(each, row, isSameInFull),
    );
  }

  private isCalled(
    player: RosterEntry,
    row: RosterRow,
    test: (a: string, b: string) => boolean,
  ): boolean {
    return this.people.namesOf(player).some((name) => test(name, row.name));
  }

  /** Another row has her name exactly as the roster does. */
  private isListed({ name }: RosterEntry): boolean {
    return name !== null && this.namesInFile.has(nameKey(name));
  }

  /** The name that another row takes from her no longer finds her, as it would not the next time. */
  private keepsName(row: RosterRow, player: RosterEntry): boolean {
    const rows = this.firstRowsOf(player);
    return (
      nameKey(player.name ?? '') !== nameKey(row.name) ||
      rows.every(({ name }) =>
        this.people.namesOf(player).some((hers) => isShortFor(name, hers)),
      ) ||
      rows.some(({ name }) => nameKey(name) === nameKey(row.name))
    );
  }

  private fitsRows(row: RosterRow, player: RosterEntry): boolean {
    return this.firstRowsOf(player).every(
      ({ name }) => mayBeSame(name, row.name) && haveSameSuffix(name, row.name),
    );
  }

  private hasNoEmail(player: RosterEntry): boolean {
    return this.people.entriesOf(player).every(({ email }) => email === null);
  }

  private hasOtherEmail(row: RosterRow, player: RosterEntry): boolean {
    const isGivenOne = this.firstRowsOf(player).some(({ emails }) => emails.length > 0);
    return isGivenOne && !row.emails.some((email) => this.people.withEmail(email).has(player));
  }

  /** Rows with different ids are different people, however alike. */
  private hasOtherId(row: RosterRow, player: RosterEntry): boolean {
    return this.firstRowsOf(player).some((other) =>
      (['playerId', 'externalId'] as const).some(
        (id) => row[id] !== null && other[id] !== null && row[id] !== other[id],
      ),
    );
  }

  private isSurelyAnother(row: RosterRow, player: RosterEntry): boolean {
    return (
      this.hasOtherId(row, player) ||
      (this.hasOtherEmail(row, player) && !this.presumed.has(player))
    );
  }

  private sharesPhone(row: RosterRow, player: RosterEntry): boolean {
    return this.knownOf(player).some(({ phones }) => haveSamePhone(row.phones, phones));
  }

  private agrees(row: RosterRow, player: RosterEntry): boolean {
    if (this.sharesPhone(row, player)) return true;
    const known = this.knownOf(player);
    return (
      !this.differs(row, known) &&
      known.some(({ address }) => haveSameAddress(row.address, address))
    );
  }

  /** By their phones or, where those cannot be compared, by their addresses. */
  private differs(row: RosterRow, others: readonly Contacts[]): boolean {
    const some = others.slice(0, CROWD);
    const phones = some.flatMap((other) => other.phones);
    if (row.phones.length > 0 && phones.length > 0) return !haveSamePhone(row.phones, phones);
    const addresses = some.flatMap(({ address }) => address ?? []);
    return (
      row.address !== null &&
      addresses.length > 0 &&
      !addresses.some((each) => haveSameAddress(row.address, each))
    );
  }

  private knownOf(player: RosterEntry): Contacts[] {
    return [...this.people.entriesOf(player).map(contactsOf), ...this.firstRowsOf(player)];
  }

  private firstRowsOf(player: RosterEntry): RosterRow[] {
    return this.rowsOf.get(player)?.slice(0, CROWD) ?? [];
  }

  /** Gives false if nobody fits, and the row is still to be settled. */
  private settle(row: RosterRow, fitting: readonly RosterEntry[]): boolean {
    const [player, ...rivals] = fitting.filter(
      (each) => !this.hasOtherId(row, each) || this.people.withId(row.playerId ?? '') === each,
    );
    if (!player) return false;
    if (rivals.length > 0) return this.refuse(row, fitsSeveral(row, rivals.length + 1));
    this.settled.add(row);
    if (this.rowsOf.get(player)?.push(row) === undefined) this.rowsOf.set(player, [row]);
    if (row.name !== '' && (player.name !== null || this.created.has(player)))
      this.people.learn(player, row);
    return true;
  }

  private presume(row: RosterRow, fitting: readonly RosterEntry[]): boolean {
    const [player] = fitting;
    if (player && fitting.length === 1 && !this.rowsOf.has(player) && !this.agrees(row, player))
      this.presumed.set(player, row);
    return this.settle(row, fitting);
  }

  private create(row: RosterRow): boolean {
    const player: RosterEntry = {
      id: row.playerId === null ? randomUUID() : this.people.idFor(row.playerId),
      name: row.name || null,
      ...{ email: null, phone: null, address: null, externalId: null, mergedInto: null },
      ...{ substitute: false, active: true, sharesContact: false, stationary: false },
      stoppedMail: [],
      organiser: false,
    };
    this.people.add(player);
    this.created.add(player);
    return this.settle(row, [player]);
  }

  private refuseEither(row: RosterRow, earlier: RosterRow): true {
    const field = row.emails.length > 0 ? 'email' : row.phones.length > 0 ? 'phone' : 'address';
    const cause = `R${earlier.table.nameOf(earlier.row).slice(1)} has the same name, and either could be the player on the roster. Give her the right ${field} there first.`;
    this.settled.add(row);
    row.table.fault(row.row, field, cause);
    return true;
  }

  /** Searching the same crowd again for each of its rows would hold up the server. */
  private refuseCrowd(row: RosterRow, size: number): true {
    this.refuse(row, fitsSeveral(row, size));
    row.table.report.throwIfFaulty();
    return true;
  }

  private refuse(row: RosterRow, cause: string): true {
    this.settled.add(row);
    row.table.fault(row.row, nameFieldOf(row.table), cause);
    return true;
  }
}

type Contacts = Pick<RosterRow, 'phones' | 'address'>;

function contactsOf({ phone, address }: RosterEntry): Contacts {
  return { phones: phone === null ? [] : [phone], address };
}

function haveSamePhone(ones: readonly string[], others: readonly string[]): boolean {
  return ones.some((one) => others.some((other) => isSamePhone(one, other)));
}

function haveSameAddress(one: string | null, other: string | null): boolean {
  return (
    one !== null && other !== null && (isAddressWithin(one, other) || isAddressWithin(other, one))
  );
}

function fitsSeveral({ name }: RosterRow, count: number): string {
  return `${quoted(name)} fits ${count} players. Give each her own email address or phone, here and on the roster, or merge them if they are one.`;
}
