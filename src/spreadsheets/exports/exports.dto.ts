import { OptionalField } from '../../http/models.js';
import { uuid } from '../../http/shapes.js';
import { date } from '../../http/times.js';

export class StandingsExportQuery {
  @OptionalField(uuid, 'Only her row.') playerId?: string;
  @OptionalField(date, 'The standings at the end of this day.') asOf?: string;
}
