import { quoted } from '../../platform/files/faults.js';
import type { ImportReport } from '../../platform/files/import-report.js';
import { eachInSlices } from '../../platform/time/slices.js';
import { emailKey, isAddressWithin, isPhoneWithin, isSamePhone } from './contacts.js';
import { nameFieldOf } from './name-columns.js';
import { isShortFor, mayBeSame, nameKey } from './names.js';
import type { Details, People, RosterEntry } from './people.js';
import type { RosterField } from './roster-layout.js';
import { RosterMatching, type SharedEmail } from './roster-matching.js';
import type { RosterRow } from './roster-rows.js';
import { doubtAbout } from './written-names.js';

const PLAIN_DETAILS = [
  'externalId',
  'substitute',
  'active',
  'sharesContact',
  'stationary',
] as const;
const OTHERS_COMPARED = 30;

export interface PlanOptions {
  readonly sharedEmail?: SharedEmail;
  readonly dryRun?: boolean;
}

/** What a roster file changes. Each player is as she will be. */
export class RosterPlan {
  readonly created: RosterEntry[] = [];
  readonly updated: (RosterEntry & { readonly changed: (keyof Details)[] })[] = [];

  constructor(
    private readonly report: ImportReport<RosterField>,
    private readonly people: People,
    private readonly options: PlanOptions = {},
  ) {}

  async take(read: readonly RosterRow[]): Promise<this> {
    const rows: RosterRow[] = [];
    await eachInSlices(read, (row) => rows.push(this.withNameChecked(row)));
    const matching = new RosterMatching(this.people, this.options.sharedEmail ?? 'rename');
    const { rowsOf, created } = await matching.match(rows);
    this.report.throwIfFaulty();
    const order = new Map(rows.map((row, index) => [row, index]));
    await eachInSlices(rowsOf, ([player, hers]) => {
      hers.sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0));
      this.plan(player, hers, created.has(player));
    });
    if (this.updated.length > 0) await this.checkRepeatable(rows);
    return this;
  }

  /** A name that is on a roster already, here or in the club that exported it, stays as it is written. */
  private withNameChecked(row: RosterRow): RosterRow {
    if (row.playerId !== null || this.people.named(row.writtenName).size > 0)
      return { ...row, name: row.writtenName };
    const doubt = doubtAbout(row.name);
    if (doubt && this.people.named(row.name).size === 0)
      warn(row, 'doubtful-name', `${quoted(row.name)} was taken for one name, but ${doubt}.`);
    return row;
  }

  /** Where a file swaps names or phones round, sending it again could make a player twice. */
  private async checkRepeatable(rows: readonly RosterRow[]): Promise<void> {
    const after = await this.people.with([...this.created, ...this.updated]);
    const again = await new RosterMatching(after, this.options.sharedEmail ?? 'rename').match(rows);
    const cause =
      'Once the other rows are imported, this one no longer fits its player. Give it her email address.';
    for (const player of again.created)
      for (const { table, row } of again.rowsOf.get(player) ?? [])
        table.fault(row, nameFieldOf(table), cause);
    this.report.throwIfFaulty();
  }

  private plan(player: RosterEntry, rows: readonly RosterRow[], isNew: boolean): void {
    const [first, ...repeats] = rows;
    if (!first) return;
    const isErased = player.name === null && !isNew;
    const after = isErased ? player : this.changed(player, rows);
    const changes = (Object.keys(after) as (keyof Details)[]).filter(
      (key) => after[key] !== player[key],
    );
    const playerId = isNew && this.options.dryRun ? null : player.id;

    if (isNew) this.created.push(after);
    else if (changes.length > 0) this.updated.push({ ...after, changed: changes });
    this.report.record(first.row, {
      outcome: isNew ? 'created' : changes.length > 0 ? 'updated' : 'unchanged',
      name: first.name || null,
      playerId,
      changes: isNew ? [] : changes,
      detail: isErased
        ? 'She was erased.'
        : isNew
          ? this.remarkOnNew(player, first)
          : this.remarkOnName(player, after, first),
    });
    for (const { table, row, name } of repeats) {
      const detail = `${quoted(name)} was taken for the same person as ${quoted(first.name)} in ${first.table.nameOf(first.row)}. Where they differ, the later row counts.`;
      this.report.record(row, { outcome: 'repeated', name, playerId, detail });
      table.warn(row, 'same-person', detail);
    }
  }

  /** A later row counts over an earlier one, and the file over the roster, unless it only says less. */
  private changed(player: RosterEntry, all: readonly RosterRow[]): RosterEntry {
    const rows = all.filter((row) => !this.isOfMergedDuplicate(row, player));
    const given: Partial<Details> = {};
    let phones: readonly string[] = [];
    for (const row of rows) {
      // "Ann & Tom Lee" may lead to Ann, but is no new name for her.
      if (row.playerId !== null || !doubtAbout(row.name))
        given.name = newer(given.name, row.name || null, isNameWithin);
      given.address = newer(given.address, row.address, isAddressWithin);
      given.phone = newer(given.phone, row.phones[0] ?? null, isPhoneWithin);
      if (row.phones.length > 0) phones = row.phones;
      for (const key of PLAIN_DETAILS)
        if (row[key] !== null) Object.assign(given, { [key]: row[key] });
    }
    const stillHers = phones.find(
      (each) => player.phone !== null && isSamePhone(each, player.phone),
    );
    // An old file must not start mail again for someone who has stopped it since.
    const stopped = new Set([...player.stoppedMail, ...all.flatMap((row) => row.stoppedMail)]);
    return {
      ...player,
      ...given,
      name: newer(player.name, given.name, isNameWithin),
      email: this.emailOf(player, all),
      stoppedMail: stopped.size > player.stoppedMail.length ? [...stopped] : player.stoppedMail,
      phone: newer(player.phone, stillHers ?? given.phone, isPhoneWithin),
      address: newer(player.address, given.address, isAddressWithin),
    };
  }

  /** It is replaced only by a row that has her id, and none of the addresses that she has had. An organiser's never is. */
  private emailOf(player: RosterEntry, rows: readonly RosterRow[]): string | null {
    const emails = rows.flatMap((row) => row.emails);
    const had = this.people
      .entriesOf(player)
      .flatMap(({ email }) => (email ? emailKey(email) : []));
    const fresh = emails.filter((email) => !had.includes(emailKey(email)));
    const isReplaced = player.email === null || fresh.length === emails.length;
    const [email] = isReplaced ? fresh : [];
    if (email === undefined) return player.email;
    if (!player.organiser) return email;
    const detail = `${quoted(player.name ?? '')} is an organiser, and no file changes an organiser's email. Change it on her own page.`;
    for (const row of rows.slice(0, 1)) warn(row, 'organiser-email-kept', detail);
    return player.email;
  }

  /** An old file still lists the duplicate, and must not put its details back over hers. */
  private isOfMergedDuplicate({ name, emails, playerId }: RosterRow, player: RosterEntry): boolean {
    const isName = (entry: RosterEntry): boolean => nameKey(entry.name ?? '') === nameKey(name);
    const isEmail = ({ email }: RosterEntry): boolean =>
      emails.some((each) => emailKey(each) === emailKey(email ?? ''));
    const isId = ({ id }: RosterEntry): boolean => id === playerId;
    const [, ...duplicates] = this.people.entriesOf(player);
    return [isName, isEmail, isId].some((isOf) => duplicates.some(isOf) && !isOf(player));
  }

  private remarkOnName(before: RosterEntry, after: RosterEntry, row: RosterRow): string | null {
    const [old, now] = [before.name ?? '', after.name ?? ''];
    if (old === now && nameKey(old) === nameKey(row.name)) return null;
    if (old === now)
      return warn(
        row,
        'name-differs',
        `${quoted(row.name)} was taken for ${quoted(old)}, who keeps her name.`,
      );
    const advice =
      row.playerId === null && row.emails.length > 0 && !mayBeSame(old, now)
        ? ' If they are two people who share an email address, add ?sharedEmail=add.'
        : '';
    return warn(
      row,
      'renamed',
      `${quoted(old)} is renamed ${quoted(now)}, and keeps her results.${advice}`,
    );
  }

  private remarkOnNew(player: RosterEntry, row: RosterRow): string | null {
    const otherIn = (
      found: ReadonlySet<RosterEntry>,
      test: (name: string) => boolean,
    ): string | undefined => {
      let compared = 0;
      for (const other of found) {
        if (other === player || ++compared > OTHERS_COMPARED) break;
        if (other.name !== null && test(other.name)) return other.name;
      }
      return undefined;
    };
    const [sharer] = row.emails.flatMap(
      (email) => otherIn(this.people.withEmail(email), () => true) ?? [],
    );
    if (sharer !== undefined)
      return warn(
        row,
        'shared-email',
        `${quoted(row.name)} is added, and shares an email address with ${quoted(sharer)}.`,
      );
    const similar = otherIn(this.people.namedLike(row.name), (name) => mayBeSame(name, row.name));
    if (similar === undefined) return null;
    return warn(
      row,
      'similar-name',
      `${quoted(row.name)} is added beside ${quoted(similar)}. If they are one person, merge them.`,
    );
  }
}

function warn({ table, row }: RosterRow, code: string, detail: string): string {
  table.warn(row, code, detail);
  return detail;
}

function isNameWithin(short: string, full: string): boolean {
  return nameKey(short) === nameKey(full) || isShortFor(short, full);
}

/** The new value, unless it is missing or says nothing that the old one does not. */
function newer(
  old: string | null = null,
  given: string | null = null,
  isWithin: (short: string, full: string) => boolean,
): string | null {
  return given === null || (old !== null && isWithin(given, old)) ? old : given;
}
