import { SHOWN_ONCE, secret } from '../../../access/keys.dto.js';
import { Night } from '../../../nights/nights.dto.js';
import { MayShow, OptionalField, Shows, model } from '../../../platform/http/models.js';
import { nextCursor } from '../../../platform/http/paging.js';
import { flag, listOf, nullable, prose, uuid } from '../../../platform/http/shapes.js';
import { type Warning, warnings } from '../../../platform/http/warnings.dto.js';
import { Retryable } from '../../../platform/idempotency/retries.js';
import { MAX_PEOPLE, MIN_PEOPLE } from '../../shared-rules.js';
import type { Seats } from '../rules/seats.js';
import { seating } from './rounds.dto.js';
import { SEATS_IN_ORDER, tableNumber } from './tables.dto.js';

export class Start extends Retryable {
  @OptionalField(
    listOf(uuid, { min: MIN_PEOPLE, max: MAX_PEOPLE, distinct: true }),
    'Draws seats for these people.',
  )
  players?: string[];

  @OptionalField(seating, `Sets the seats instead. ${SEATS_IN_ORDER}`) tables?: Seats[];

  @OptionalField(flag, 'True draws seats for those who are ticked as here.') arrived?: boolean;

  @OptionalField(
    listOf(listOf(uuid, { min: 2, max: 4, distinct: true }), { max: MAX_PEOPLE / 2 }),
    'Friends to be drawn at one table. Those of them who are not playing are passed over. Friends noted at the door sit together too.',
  )
  together?: string[][];
}

export class StartedNight extends Night {
  @Shows(warnings) warnings!: Warning[];
}

class TableKey {
  @Shows(uuid, 'For revoking it.') id!: string;
  @Shows(tableNumber) table!: number;
  @Shows(secret, SHOWN_ONCE) key!: string | null;

  @Shows(
    nullable(
      prose('https://bunko.example.org/table/3f2b8c1e-6a4d-4e7b-9c55-0d1f2a3b4c5d/1#key=ht_Zk3v'),
    ),
    "The table's scorepad, with the key in the fragment. Null when `key` is.",
  )
  url!: string | null;
}

export class TableKeys {
  @Shows(listOf(model(TableKey))) items!: TableKey[];
  @Shows(nextCursor, 'Always null: the list is whole.') nextCursor!: null;
  @MayShow(warnings, 'Says so if no other device can open the link.') warnings?: Warning[];
}
