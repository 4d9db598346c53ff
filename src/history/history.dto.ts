import { OptionalField, Shows, model } from '../platform/http/models.js';
import { PageQuery } from '../platform/http/paging.js';
import { nullable, prose, uuid } from '../platform/http/shapes.js';
import { time } from '../platform/time/times.js';

export class HistoryQuery extends PageQuery {
  @OptionalField(uuid, 'Only what concerns her, or a duplicate who was merged into her.')
  playerId?: string;

  @OptionalField(uuid, 'Only what concerns this night.')
  nightId?: string;
}

export class Author {
  @Shows(uuid) keyId!: string;
  @Shows(prose('organiser'), "The key's role.") role!: string;
  @Shows(
    nullable(prose('Ann Lee')),
    "The name of the key's player, or its label if it has no player. Null if she was erased.",
  )
  name!: string | null;
}

export class HistoryEntry {
  @Shows(time) at!: string;
  @Shows(prose('TallyReported'), "The type of the club's, night's or match's event.") type!: string;
  @Shows(
    nullable(model(Author)),
    "Null for the server's own doing, for an admin key from its settings, and for club events from before 0.3.0.",
  )
  by!: Author | null;

  @Shows(
    prose('Ann Lee changed table 2 of round 3 from 21–8 to 8–21 on the night of Jan 12, 2027.'),
    'For people to read. Its wording may change.',
  )
  text!: string;
}
