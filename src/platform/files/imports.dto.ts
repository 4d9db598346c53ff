import { OptionalField, Shows } from '../http/models.js';
import { count, flag, inQuery, text, withExample } from '../http/shapes.js';
import { MEDIA_TYPES } from './download.js';

export class ImportQuery {
  @OptionalField(inQuery(flag), 'Checks the file and gives the same answer, but stores nothing.')
  dryRun?: boolean;

  @OptionalField(text(100, 'Sheet1'), 'The sheet of a workbook, if several have the headings.')
  sheet?: string;
}

export class ImportCounts {
  @Shows(withExample(count, 1)) created!: number;
  @Shows(count) updated!: number;
  @Shows(count) unchanged!: number;
}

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
