import { type Cell, type GridRow, isBlank, lettersOf, textOf } from '../../platform/files/cells.js';
import { Unreadable, quoted } from '../../platform/files/faults.js';
import { widthOf } from '../../platform/files/headings.js';
import type { ImportReport } from '../../platform/files/import-report.js';
import type { Table } from '../../platform/files/table.js';
import { asFlag, asText } from '../../platform/files/values.js';
import { uuid } from '../../platform/http/shapes.js';
import { eachInSlices } from '../../platform/time/slices.js';
import { externalId } from '../players.dto.js';
import { MAIL_KINDS, type MailKind } from '../stopped-mail.js';
import { asAddress, asEmails, asPhones, isAddressWithin } from './contacts.js';
import { NAME_FIELDS, nameFieldOf, readName } from './name-columns.js';
import type { RosterField } from './roster-layout.js';
import { checkSideList } from './side-lists.js';
import { type Status, statusIn, statusOfList } from './statuses.js';
import { takeNameApart } from './written-names.js';

type RosterTable = Table<RosterField>;

/** What one row says of a player. Null is an empty cell, which says nothing. */
export interface RosterRow {
  readonly table: RosterTable;
  readonly row: GridRow;
  /** Empty for someone who was erased, in a roster that Headtable exported. */
  readonly name: string;
  /** With whatever else stood in its cell. */
  readonly writtenName: string;
  /** Best first. */
  readonly emails: readonly string[];
  readonly phones: readonly string[];
  readonly address: string | null;
  readonly externalId: string | null;
  /** In this club or another. */
  readonly playerId: string | null;
  readonly substitute: boolean | null;
  readonly active: boolean | null;
  readonly sharesContact: boolean | null;
  readonly stationary: boolean | null;
  readonly stoppedMail: readonly MailKind[];
}

const asSubstitute = asFlag(['sub', 'substitute'], ['member', 'regular']);
const asActive = asFlag(['active'], ['inactive']);
const asInactive = asFlag(['inactive'], ['active']);
const asTick = asFlag([], []);
const asId = asText(uuid);
const asExternalId = asText(externalId);

/** A tick stands for every kind. */
function asMailKinds(cell: Cell): readonly MailKind[] | Unreadable {
  const ticked = asFlag(['all'], ['none'])(cell);
  if (!(ticked instanceof Unreadable)) return ticked ? MAIL_KINDS : [];
  const words = new Set(
    textOf(cell)
      .toLowerCase()
      .match(/[^\s,;]+/g),
  );
  const kinds = MAIL_KINDS.filter((kind) => words.has(kind));
  if (kinds.length === words.size) return kinds;
  return new Unreadable(`${quoted(cell)} must be yes, no, or some of ${MAIL_KINDS.join(', ')}.`);
}

const NOTE =
  /^(?:(?:last )?(?:updated|revised|printed)|as of|notes?|please|waiting list|wait ?list|hosts|hostesses|officers|guests|new members)\b|^(?:table|group|page) \d+\b|^\* ?\p{L}+ \p{L}+ \p{L}|:$|\b\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b/iu;

/** Stands where a name will be. Eventbrite writes the last for a ticket that has no holder yet. */
const NO_NAME_YET = /^(?:tb[ad]|open(?: spot| seat)?|vacant|info requested(?: info requested)?)$/i;

const DITTO = /^(?:["“”〃]|''|(?:ditto|same|see|as above)\b)/i;

/** The rows that name a player. What becomes of the others is left in the report. */
export async function readRosterRows(report: ImportReport<RosterField>): Promise<RosterRow[]> {
  const rows: RosterRow[] = [];
  for (const table of report.tables) {
    checkSideList(table);
    warnOfUnticked(table);
    const titles = [...table.set.labels.map(({ cell }) => textOf(cell)), table.sheet.sheet];
    const ofList = titles.map(statusOfList).find(Boolean) ?? {};
    const isMostlyFull =
      table.rows.filter((row) => widthOf(row) > 1).length >= table.rows.length / 2;
    let section = ofList;
    let previous = table.block.headings.number;
    await eachInSlices(table.rows, (row) => {
      const isAfterGap = isMostlyFull && row.number > previous + 1;
      previous = row.number;
      const lone = widthOf(row) === 1 ? row.cells.find((cell) => !isBlank(cell)) : undefined;
      const label = labelOf(table, row, lone);
      if (label) {
        section = { ...ofList, ...label.status };
        const detail = `${quoted(lone ?? null)} was taken for a label or a note, and not for a player.`;
        table.skip(row, detail);
        return;
      }
      const read = table.skipIfUnseen(row, NAME_FIELDS) ? undefined : readRow(table, row, section);
      if (!read) return;
      rows.push(read);
      if (lone && (isAfterGap || (isMostlyFull && /^[\p{Lu} ]+$/u.test(read.name)))) {
        const detail = `${quoted(lone)} was taken for a player, but may be a label or a note.`;
        table.warn(row, 'doubtful-name', detail);
      }
    });
  }
  report.throwIfFaulty();
  return rows;
}

/** An empty cell changes nothing, but in a column that only has ticks it may have been meant as no. */
function warnOfUnticked(table: RosterTable): void {
  const [column] = table.set.columns.get('active') ?? [];
  if (column === undefined) return;
  const cells = table.rows.filter((row) => !row.leftOut).map((row) => row.cells[column] ?? null);
  const filled = cells.filter((cell) => !isBlank(cell));
  if (filled.length === 0 || filled.length === cells.length) return;
  if (filled.some((cell) => asActive(cell) !== true)) return;
  table.report.warn(
    'status-not-understood',
    `Column ${lettersOf(column)} ticks who is active, and its empty cells made nobody inactive. Write "no" for those who are.`,
  );
}

/** A cell alone in its row may head a section, such as SUBS, or be a remark. */
function labelOf(table: RosterTable, row: GridRow, lone?: Cell): { status?: Status } | undefined {
  const ticks = ['substitute', 'active', 'inactive'] as const;
  if (lone === undefined || ticks.some((field) => table.cell(row, field) !== null))
    return undefined;
  if (lone instanceof Date) return {};
  const text = textOf(lone);
  const status =
    table.cell(row, 'status') === null && text.length < 60 ? statusIn(text) : undefined;
  return status || NOTE.test(text.slice(0, 200)) ? { status } : undefined;
}

/** Undefined for a row that gives no player, which is then in the report. */
function readRow(table: RosterTable, row: GridRow, section: Status): RosterRow | undefined {
  const written = readName(table, row);
  const { name, ...inName } = takeNameApart(written ?? '');
  const status = { ...section, ...inName.status, ...readStatus(table, row) };
  if (status.cancelled) {
    table.skip(row, `${quoted(name)} has cancelled, and was left out.`);
    return undefined;
  }
  const emails = [...table.readAll(row, 'email', asEmails, true).flat(), ...inName.emails];
  const phones = [...table.readAll(row, 'phone', asPhones, true).flat(), ...inName.phones];
  const substitute = table.read(row, 'substitute', asSubstitute);
  const inactive = table.read(row, 'inactive', asInactive) ?? null;
  const active = table.read(row, 'active', asActive) ?? (inactive === null ? null : !inactive);
  const tick = (field: RosterField): boolean | null => table.readAll(row, field, asTick)[0] ?? null;
  // A club's own numbers may stand under this heading too.
  const id = table.has('playerId') ? asId(table.cell(row, 'playerId')) : null;
  const playerId = id instanceof Unreadable ? null : id;

  if (!written && !(playerId !== null && tick('erased'))) {
    // A column of tick boxes saves as FALSE on every spare row.
    const ticked = inactive ?? active;
    if (written === null && [emails[0], phones[0], substitute, ticked].some(Boolean))
      table.fault(row, nameFieldOf(table), 'The name is missing.');
    table.report.record(row, { outcome: 'skipped', detail: 'It has no name.' });
    return undefined;
  }
  if (playerId === null && NO_NAME_YET.test(name)) {
    table.skip(row, `${quoted(name)} was taken for an empty place, and not for a player.`);
    return undefined;
  }
  const address = readAddress(table, row);
  // A row with an id was exported, and holds what someone chose to store.
  if (playerId === null) warnOfContacts(table, row, phones[0], address);
  return {
    table,
    row,
    name,
    writtenName: written ?? '',
    emails,
    phones,
    address,
    externalId: table.readAll(row, 'externalId', asExternalId)[0] ?? null,
    playerId,
    substitute: substitute ?? status.substitute ?? null,
    active: active ?? status.active ?? null,
    sharesContact: tick('sharesContact'),
    stationary: tick('stationary'),
    stoppedMail: table.readAll(row, 'stoppedMail', asMailKinds, true).flat(),
  };
}

function warnOfContacts(
  table: RosterTable,
  row: GridRow,
  phone: string | undefined,
  address: string | null,
): void {
  if (phone !== undefined && !/\p{Nd}/u.test(phone))
    table.warn(
      row,
      'doubtful-contact',
      `${quoted(phone)} was taken for a phone, but has no digits.`,
    );
  if (address !== null && DITTO.test(address))
    table.warn(
      row,
      'doubtful-contact',
      `${quoted(address)} was taken for an address. Write it out.`,
    );
}

/** An address book's labels are mostly about other things, so only an unknown status is remarked on. */
function readStatus(table: RosterTable, row: GridRow): Status {
  const status = {};
  for (const field of ['labels', 'status'] as const) {
    for (const text of table.readAll(row, field, textOf)) {
      const found = text.split(/:::|[,;/(]| - /, 20).flatMap((part) => statusIn(part) ?? []);
      Object.assign(
        status,
        ...found.sort((a, b) => Number(a.substitute ?? 0) - Number(b.substitute ?? 0)),
      );
      if (field === 'status' && found.length === 0) {
        const detail = `The status ${quoted(text)} says nothing of who is a substitute or inactive, and changed nobody's.`;
        table.report.warn('status-not-understood', detail);
      }
    }
  }
  return status;
}

/** From one column or several. A town alone is nowhere that a night can be held. */
function readAddress(table: RosterTable, row: GridRow): string | null {
  const partIn = (field: RosterField): string =>
    table.readAll(row, field, asAddress).find(Boolean) ?? '';
  const street = partIn('address');
  if (street === '') return null;
  const [line2, city, region, postcode] = (
    ['addressLine2', 'city', 'region', 'postcode'] as const
  ).map(partIn);
  const rest = [line2, city, `${region ?? ''} ${postcode ?? ''}`.trim()].filter(Boolean).join(', ');
  const whole = asAddress(
    isAddressWithin(rest, street) && street.includes(',')
      ? street
      : [street, rest].filter(Boolean).join(', '),
  );
  return whole instanceof Unreadable ? street : whole;
}
