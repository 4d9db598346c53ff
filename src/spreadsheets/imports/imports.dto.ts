import { DATE_ORDERS, type DateOrder } from '../../platform/files/reading/dates.js';
import { OptionalField, Shows, model } from '../../platform/http/models.js';
import {
  count,
  flag,
  inQuery,
  listOf,
  nullable,
  oneOf,
  text,
  uuid,
  withExample,
} from '../../platform/http/shapes.js';
import { date } from '../../platform/time/times.js';

export class ImportQuery {
  @OptionalField(inQuery(flag), 'Checks the file and gives the same answer, but stores nothing.')
  dryRun?: boolean;

  @OptionalField(text(100, 'Sheet1'), 'The sheet of a workbook, if several have the headings.')
  sheet?: string;
}

export class ResultsImportQuery extends ImportQuery {
  @OptionalField(
    oneOf(DATE_ORDERS),
    'Whether 03/04/2027 has the month or the day first. Needed if no date in the file settles it.',
  )
  dateOrder?: DateOrder;
}

export class ImportCounts {
  @Shows(withExample(count, 1)) created!: number;
  @Shows(count) updated!: number;
  @Shows(count) unchanged!: number;
}

const NIGHT_CHANGES = ['created', 'updated', 'unchanged'] as const;
export type NightChange = (typeof NIGHT_CHANGES)[number];

class ImportedNight {
  @Shows(nullable(uuid), 'Null in a dry run, for a night that does not exist yet.')
  id!: string | null;
  @Shows(withExample(date, '2027-01-12')) date!: string;
  @Shows(withExample(count, 12), 'How many people have a result.') players!: number;
  @Shows(oneOf(NIGHT_CHANGES), '`created` if the date had no results before.') change!: NightChange;
}

export class ImportedResults extends ImportCounts {
  @Shows(
    listOf(model(ImportedNight)),
    'One for each date, earliest first. The counts are of these.',
  )
  nights!: ImportedNight[];
}
