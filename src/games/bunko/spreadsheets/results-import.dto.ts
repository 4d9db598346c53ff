import { DATE_ORDERS, type DateOrder } from '../../../platform/files/dates.js';
import { ImportCounts, ImportQuery, repeatable } from '../../../platform/files/imports.dto.js';
import { OptionalField, Shows, model } from '../../../platform/http/models.js';
import {
  count,
  listOf,
  nullable,
  oneOf,
  text,
  uuid,
  withExample,
} from '../../../platform/http/shapes.js';
import { date } from '../../../platform/time/times.js';

export class ResultsImportQuery extends ImportQuery {
  @OptionalField(
    oneOf(DATE_ORDERS),
    'Whether 03/04/2027 has the month or the day first. Needed if no date in the file settles it.',
  )
  dateOrder?: DateOrder;

  @OptionalField(
    repeatable(text(150, '2027-01-12')),
    'The date of results that have none, or `Jan:2027-01-12` for the sheet, group of columns or date cell that says Jan. Repeat it for several.',
  )
  date?: string | string[];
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
