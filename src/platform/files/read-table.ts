import { type Problem, invalid } from '../http/problem.js';
import type { Grid } from './cells.js';
import { invalidRow, quoted } from './faults.js';
import { type Header, type Layout, findHeader, missingFrom } from './headings.js';
import { decode, readCsv } from './read-csv.js';
import { readWorkbook } from './read-workbook.js';
import { ImportedRows } from './table.js';

const ZIP = '504b0304';
/** The container of Office before 2007, and of any workbook with a password. */
const COMPOUND_FILE = 'd0cf11e0';

interface Headed<Field extends string> {
  readonly grid: Grid;
  readonly header: Header<Field>;
}

/** Finds the table in a file of any format that people save. `sheet` picks one of a workbook. */
export async function readTable<Field extends string>(
  file: Buffer | undefined,
  layout: Layout<Field>,
  sheet?: string,
): Promise<ImportedRows<Field>> {
  const headed = only(sheet, await gridsIn(file, layout)).flatMap((grid) => {
    const header = findHeader(grid.rows, layout);
    return header ? { grid, header } : [];
  });
  const complete = headed.filter(({ header }) => missingFrom(header, layout).length === 0);
  // Nearly every sheet of a club's workbook has a column of names, so that alone says little.
  const telling = complete.filter(({ header }) => header.columns.size > 1);
  const fitting = telling.length > 0 ? telling : complete;

  const [found, rival] = fitting;
  if (!found) throw headingsMissing(headed, layout);
  if (rival) {
    throw invalid(
      '/sheet',
      `Several sheets could be meant: ${namesOf(fitting.map(({ grid }) => grid))}. Name one with ?sheet=.`,
    );
  }
  return new ImportedRows(found.grid, found.header);
}

async function gridsIn<Field extends string>(
  file: Buffer | undefined,
  layout: Layout<Field>,
): Promise<Grid[]> {
  if (!file?.length) throw invalid('', 'The file is empty. Send a CSV or xlsx file as the body.');
  const signature = file.toString('hex', 0, 4);
  if (signature === COMPOUND_FILE) {
    throw invalid(
      '',
      'The file is an old Excel workbook (.xls), or has a password. Save it as xlsx or CSV, without a password.',
    );
  }
  if (signature === ZIP) return readWorkbook(file);
  return [readCsv(decode(file), (rows) => findHeader(rows, layout)?.columns.size ?? 0)];
}

function only(name: string | undefined, grids: Grid[]): Grid[] {
  if (name === undefined || grids[0]?.sheet === null) return grids;
  const named = grids.filter(({ sheet }) => sheet?.trim().toLowerCase() === name.toLowerCase());
  if (named.length > 0) return named;
  throw invalid('/sheet', `The workbook has no such sheet. It has ${namesOf(grids)}.`);
}

function namesOf(grids: readonly Grid[]): string {
  return grids.map(({ sheet }) => quoted(sheet)).join(', ');
}

function headingsMissing<Field extends string>(
  headed: readonly Headed<Field>[],
  layout: Layout<Field>,
): Problem {
  const advice = `Put a row like this above the data: ${layout.example}.`;
  const [nearest] = headed.toSorted((a, b) => b.header.columns.size - a.header.columns.size);
  if (!nearest) return invalidRow(1, `No row near the top has the column headings. ${advice}`);
  const missing = missingFrom(nearest.header, layout).map(
    (field) => layout.headings[field][0]?.split(',')[0],
  );
  return invalidRow(
    nearest.header.row.number,
    `The headings have no column for ${missing.join(', ')}. ${advice}`,
  );
}
