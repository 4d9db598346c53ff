import { OptionalField, Shows, model } from '../http/models.js';
import { addProblemFields } from '../http/problem.dto.js';
import {
  type Shape,
  count,
  flag,
  inQuery,
  listOf,
  nullable,
  oneOf,
  prose,
  text,
  uuid,
  whole,
  withExample,
} from '../http/shapes.js';
import { type Warning, warnings } from '../http/warnings.dto.js';
import { date } from '../time/times.js';
import { MEDIA_TYPES } from './download.js';
import { LAST_ROW } from './limits.js';

export const IGNORE = 'ignore';

/** A query parameter that may be given more than once. */
export function repeatable(item: Shape<string>): Shape<string | string[]> {
  const list = listOf(item, { max: 500 });
  const shapeOf = (value: unknown): Shape => (Array.isArray(value) ? list : item);
  return {
    schema: { anyOf: [item.schema, list.schema] },
    example: item.example,
    read: (value) => shapeOf(value).read(value),
    faults: (value) => shapeOf(value).faults(value),
  };
}

export class ImportQuery {
  @OptionalField(inQuery(flag), 'Checks the file and gives the same answer, but stores nothing.')
  dryRun?: boolean;

  @OptionalField(
    repeatable(text(100, 'Sheet1')),
    'Reads only this sheet of a workbook. Repeat it for several.',
  )
  sheet?: string | string[];

  @OptionalField(
    repeatable(text(150, 'A:name')),
    `What a column holds, whatever its heading: \`C:email\`, \`D:${IGNORE}\`, or \`Subs!C:phone\` for one sheet. Repeat it for several. The answer's \`fields\` lists the choices.`,
  )
  column?: string | string[];

  @OptionalField(
    inQuery(whole(0, LAST_ROW)),
    'The row that has the headings, or 0 if there are none.',
  )
  headingRow?: number;
}

export class ImportedColumn {
  @Shows(prose('B')) column!: string;
  @Shows(prose('E-mail address')) heading!: string;
  @Shows(nullable(prose('email')), 'What it was read as. Null if it was passed over.') field!:
    string | null;
  @Shows(nullable(prose('dolores@example.org')), 'One of its first values.') example!:
    string | null;
}

const sheetName = nullable(prose('Members'));

export class ImportedSheet {
  @Shows(sheetName, 'Null for a CSV file.') name!: string | null;
  @Shows(withExample(flag, true)) read!: boolean;
  @Shows(withExample(nullable(prose('')), null), 'Why it was not read.') reason!: string | null;
  @Shows(nullable(whole(1, LAST_ROW))) headingRow!: number | null;
  @Shows(listOf(model(ImportedColumn))) columns!: ImportedColumn[];
}

const OUTCOMES = ['created', 'updated', 'unchanged', 'repeated', 'read', 'skipped'] as const;

export class ImportedRow {
  @Shows(sheetName) sheet!: string | null;
  @Shows(withExample(count, 2), 'As a spreadsheet numbers it.') row!: number;
  @Shows(
    oneOf(OUTCOMES),
    '`repeated` is the same person as an earlier row. A row of results is `read` or `skipped`.',
  )
  outcome!: (typeof OUTCOMES)[number];
  @Shows(nullable(prose('Dolores Vega')), 'As the row has it.') name!: string | null;
  @Shows(nullable(uuid), 'Null in a dry run, for a player who does not exist yet.') playerId!:
    string | null;
  @Shows(withExample(listOf(prose('email')), []), 'The fields of a player that it changes.')
  changes!: string[];
  @Shows(withExample(listOf(date), []), 'The nights that it has results for.') dates!: string[];
  @Shows(withExample(nullable(prose('')), null), 'Why, where that is not plain.') detail!:
    string | null;
}

/** The answer to an import. Programs know it by this name, from when it had only the counts. */
export class ImportCounts {
  @Shows(withExample(count, 1)) created!: number;
  @Shows(count) updated!: number;
  @Shows(count) unchanged!: number;
  @Shows(listOf(model(ImportedSheet)), 'Every sheet of the file.') sheets!: ImportedSheet[];
  @Shows(listOf(prose('email')), 'What a column can be read as.') fields!: string[];
  @Shows(
    listOf(model(ImportedRow)),
    'Every row of the sheets that were read, apart from headings and empty rows.',
  )
  rows!: ImportedRow[];
  @Shows(warnings) warnings!: Warning[];
}

// A refused file says what was understood of it, so that the caller can say which column is which.
addProblemFields(['invalid-request'], {
  sheets: listOf(model(ImportedSheet)),
  fields: listOf(prose('email')),
});

const ALL_OR_NOTHING =
  'The body is the CSV or xlsx file itself, under any Content-Type. It is all or nothing: a refusal names each row, column and cause, with pointers like `/rows/7/C`. Sending a file twice changes nothing.';

/** Completes the description of a route that takes a spreadsheet. `file` is an example of one. */
export function importRoute<const Spec extends { description: string; file: string }>(
  spec: Spec,
): Spec & { tag: string; upload: { mediaTypes: string[]; example: string } } {
  return {
    ...spec,
    tag: 'Imports',
    description: `${spec.description} ${ALL_OR_NOTHING}`,
    upload: { mediaTypes: Object.values(MEDIA_TYPES), example: spec.file },
  };
}
