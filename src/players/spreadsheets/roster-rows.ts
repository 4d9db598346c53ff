import { type Cell, type GridRow, isBlank, textOf } from '../../platform/files/cells.js';
import { Unreadable, quoted } from '../../platform/files/faults.js';
import { widthOf } from '../../platform/files/headings.js';
import type { ImportReport } from '../../platform/files/import-report.js';
import type { Table } from '../../platform/files/table.js';
import { asFlag, asText } from '../../platform/files/values.js';
import { uuid } from '../../platform/http/shapes.js';
import { eachInSlices } from '../../platform/time/slices.js';
import { externalId } from '../players.dto.js';
import { asAddress, asEmails, asPhones, isAddressWithin } from './contacts.js';
import { nameFieldOf, readName } from './name-columns.js';
import { type RosterField, type Status, statusIn, statusOfList } from './roster-layout.js';
import { checkSideList } from './side-lists.js';

type RosterTable = Table<RosterField>;

/** What one row says of a player. Null is an empty cell, which says nothing. */
export interface RosterRow {
  readonly table: RosterTable;
  readonly row: GridRow;
  /** Empty for someone who was erased, in a roster that Headtable exported. */
  readonly name: string;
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
}

const asSubstitute = asFlag(['sub', 'substitute'], ['member', 'regular']);
const asActive = asFlag(['active'], ['inactive']);
const asTick = asFlag([], []);
const asId = asText(uuid);
const asExternalId = asText(externalId);

const NOTE =
  /^(?:(?:last )?(?:updated|revised|printed)|as of|notes?|please|waiting list|wait ?list|hosts|hostesses|officers|guests|new members)\b|^(?:table|group|page) \d+\b|^\* ?\p{L}+ \p{L}+ \p{L}|:$|\b\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b/iu;

/** Stands where a name will be. Eventbrite writes the last for a ticket that has no holder yet. */
const NO_NAME_YET = /^(?:tb[ad]|open(?: spot| seat)?|vacant|info requested(?: info requested)?)$/i;

/** The rows that name a player. What becomes of the others is left in the report. */
export async function readRosterRows(report: ImportReport<RosterField>): Promise<RosterRow[]> {
  const rows: RosterRow[] = [];
  for (const table of report.tables) {
    checkSideList(table);
    const titles = [...table.set.labels.map(({ cell }) => textOf(cell)), table.sheet.sheet];
    const ofList = titles.map(statusOfList).find(Boolean) ?? {};
    const isMostlyFull =
      table.rows.filter((row) => widthOf(row) > 1).length >= table.rows.length / 2;
    const skip = (row: GridRow, detail: string): void => {
      report.record(row, { outcome: 'skipped', detail });
      table.warn(row, 'row-skipped', detail);
    };
    let section = ofList;
    let previous = table.block.headings.number;
    await eachInSlices(table.rows, (row) => {
      const lone = widthOf(row) === 1 ? row.cells.find((cell) => !isBlank(cell)) : undefined;
      const label = labelOf(table, row, lone);
      if (label) {
        section = { ...ofList, ...label.status };
        skip(row, `${quoted(lone ?? null)} was taken for a label or a note, and not for a player.`);
      } else {
        const read = readRow(table, row, section);
        if (!read) report.record(row, { outcome: 'skipped', detail: 'It has no name.' });
        else if (read.playerId === null && NO_NAME_YET.test(read.name))
          skip(row, `${quoted(read.name)} was taken for an empty place, and not for a player.`);
        else {
          rows.push(read);
          if (
            lone &&
            isDoubtful(read.name, isMostlyFull && row.number > previous + 1, isMostlyFull)
          )
            table.warn(
              row,
              'doubtful-name',
              `${quoted(lone)} was taken for a player, but may be a label or a note.`,
            );
        }
      }
      previous = row.number;
    });
  }
  report.throwIfFaulty();
  return rows;
}

/** A cell alone in its row may head a section, such as SUBS, or be a remark. */
function labelOf(table: RosterTable, row: GridRow, lone?: Cell): { status?: Status } | undefined {
  if (
    lone === undefined ||
    table.cell(row, 'substitute') !== null ||
    table.cell(row, 'active') !== null
  )
    return undefined;
  if (lone instanceof Date) return {};
  const text = textOf(lone);
  const status =
    table.cell(row, 'status') === null && text.length < 60 ? statusIn(text) : undefined;
  return status || NOTE.test(text.slice(0, 200)) ? { status } : undefined;
}

function isDoubtful(name: string, isAfterGap: boolean, othersHaveMore: boolean): boolean {
  return (
    isAfterGap || name.split(' ').length > 5 || (othersHaveMore && /^[\p{Lu} ]+$|\d/u.test(name))
  );
}

function readRow(table: RosterTable, row: GridRow, section: Status): RosterRow | undefined {
  const name = readName(table, row);
  const status = readStatus(table, row);
  const emails = table.readAll(row, 'email', asEmails, true).flat();
  const phones = table.readAll(row, 'phone', asPhones, true).flat();
  const substitute = table.read(row, 'substitute', asSubstitute);
  const active = table.read(row, 'active', asActive);
  const tick = (field: RosterField): boolean | null => table.readAll(row, field, asTick)[0] ?? null;
  // A club's own numbers may stand under this heading too.
  const id = table.has('playerId') ? asId(table.cell(row, 'playerId')) : null;
  const playerId = id instanceof Unreadable ? null : id;

  if (!name && !(playerId !== null && tick('erased'))) {
    // A column of tick boxes saves as FALSE on every spare row.
    if (name === null && [emails[0], phones[0], substitute, active].some(Boolean))
      table.fault(row, nameFieldOf(table), 'The name is missing.');
    return undefined;
  }
  return {
    table,
    row,
    name: name ?? '',
    emails,
    phones,
    address: readAddress(table, row),
    externalId: table.readAll(row, 'externalId', asExternalId)[0] ?? null,
    playerId,
    substitute: substitute ?? status.substitute ?? section.substitute ?? null,
    active: active ?? status.active ?? section.active ?? null,
    sharesContact: tick('sharesContact'),
    stationary: tick('stationary'),
  };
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
