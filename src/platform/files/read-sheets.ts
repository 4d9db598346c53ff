import { serialize } from 'node:v8';
import { Problem, invalid } from '../http/problem.js';
import type { Grid } from './cells.js';
import { type Choices, type Sheet, findTables } from './find-tables.js';
import { HeadingFinder, type Layout, fieldCount, widthOf } from './headings.js';
import { decode, readCsv } from './read-csv.js';
import { isVcards, readVcards } from './read-vcards.js';
import { readWorkbook } from './read-workbook.js';

const ZIP = '504b0304';
/** The container of Office before 2007, and of any workbook with a password. */
const COMPOUND_FILE = 'd0cf11e0';
const CELLS_PER_PARCEL = 5000;

/** Finds the tables in a file of any format that people save. It may compute for seconds. */
export async function readSheets<Field extends string>(
  file: Buffer,
  layout: Layout<Field>,
  choices: Choices<Field>,
): Promise<Sheet<Field>[]> {
  const finder = new HeadingFinder(layout);
  return (await gridsIn(file, finder)).map((grid) => findTables(grid, finder, choices));
}

async function gridsIn<Field extends string>(
  file: Buffer,
  finder: HeadingFinder<Field>,
): Promise<Grid[]> {
  const signature = file.toString('hex', 0, 4);
  if (signature === COMPOUND_FILE) {
    throw invalid(
      '',
      'The file is an old Excel workbook (.xls), or has a password. Save it as xlsx or CSV, without a password.',
    );
  }
  if (signature === ZIP) return readWorkbook(file);
  const text = decode(file);
  if (isVcards(text)) return [readVcards(text)];
  return [
    readCsv(text, (rows) => {
      const known = fieldCount(finder.first(rows)?.headings ?? []);
      // Without a known heading, the separator is the one that splits the most rows.
      return known > 0 ? known : rows.filter((row) => widthOf(row) > 1).length / (rows.length + 1);
    }),
  ];
}

export interface Order<Field extends string> {
  readonly file: Uint8Array;
  readonly layout: Layout<Field>;
  readonly choices: Choices<Field>;
}

/** The rows come in parcels, so that the main thread can unpack them a little at a time. */
export type Delivery<Field extends string> =
  | { readonly sheets: (Omit<Sheet<Field>, 'rows'> & { parcels: Uint8Array[] })[] }
  | { readonly problem: Pick<Problem, 'code' | 'detail' | 'members'> };

/** What the reading thread runs. */
export default async function deliver<Field extends string>(
  order: Order<Field>,
): Promise<Delivery<Field>> {
  try {
    const sheets = await readSheets(Buffer.from(order.file), order.layout, order.choices);
    return { sheets: sheets.map(({ rows, ...sheet }) => ({ ...sheet, parcels: parcelsOf(rows) })) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { problem: { code: error.code, detail: error.detail, members: error.members } };
  }
}

function parcelsOf(rows: Grid['rows']): Uint8Array[] {
  const parcels: Uint8Array[] = [];
  let [from, size] = [0, 0];
  rows.forEach(({ cells }, index) => {
    size += cells.length + 1;
    if (size < CELLS_PER_PARCEL && index < rows.length - 1) return;
    parcels.push(serialize(rows.slice(from, index + 1)));
    [from, size] = [index + 1, 0];
  });
  return parcels;
}
