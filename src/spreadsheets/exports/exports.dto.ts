import { OptionalField } from '../../platform/http/models.js';
import { uuid } from '../../platform/http/shapes.js';
import { date } from '../../platform/time/times.js';

export class StandingsExportQuery {
  @OptionalField(uuid, 'Only her row.') playerId?: string;
  @OptionalField(date, 'The standings at the end of this day.') asOf?: string;
}
