import { Field, OptionalField, Shows, model } from '../../../platform/http/models.js';
import {
  count,
  flag,
  listOf,
  nullable,
  oneOf,
  uuid,
  whole,
  withExample,
} from '../../../platform/http/shapes.js';
import { type Warning, warnings } from '../../../platform/http/warnings.dto.js';
import { Retryable } from '../../../platform/idempotency/retries.js';
import { MIN_PEOPLE } from '../../shared-rules.js';
import { MAX_IN_KNOCK_OUT, TIE_STATUSES, type Tie } from '../rules/knock-out.js';
import { MatchNames } from './matches.dto.js';
import { Entrant, Fixture } from './round-robin.dto.js';

const round = whole(1, Math.log2(MAX_IN_KNOCK_OUT));
const idOrNull = withExample(nullable(uuid), null);

export class NewKnockOut extends Retryable {
  @Field(
    listOf(uuid, { min: MIN_PEOPLE, max: MAX_IN_KNOCK_OUT, distinct: true }),
    'In order of seeding, the best first. The top seeds get the byes.',
  )
  players!: string[];
  @OptionalField(flag, 'The losing semi-finalists play for third. It takes four players.')
  thirdPlace?: boolean;
}

export class NewWithdrawal extends Retryable {}

class Placing extends Entrant {
  @Shows(withExample(count, 1), 'Those who went out in the same round share one.') place!: number;
}

class TiePlayers {
  @Shows(nullable(uuid)) a!: string | null;
  @Shows(nullable(uuid)) b!: string | null;
}

export class KnockOutFixture {
  @Shows(round) round!: number;
  @Shows(model(TiePlayers), 'A side is null in a bye, and until the match before it is over.')
  players!: TiePlayers;
  @Shows(model(MatchNames)) names!: MatchNames;
  @Shows(oneOf(TIE_STATUSES)) status!: Tie['status'];
  @Shows(idOrNull, 'The match between the two, once there is one.') matchId!: string | null;
  @Shows(idOrNull) winnerId!: string | null;
}

class KnockOutRound {
  @Shows(round) number!: number;
  @Shows(
    listOf(model(KnockOutFixture)),
    'From top to bottom. The winners of each two meet in the next round.',
  )
  fixtures!: KnockOutFixture[];
}

export class KnockOut {
  @Shows(listOf(model(Entrant)), 'In order of seeding. Empty if the night has no knock-out.')
  players!: Entrant[];
  @Shows(listOf(model(KnockOutRound)), 'The last is the final.') rounds!: KnockOutRound[];
  @Shows(flag, 'As it was planned.') thirdPlace!: boolean;
  @Shows(withExample(nullable(model(KnockOutFixture)), null), 'The fixture for third place.')
  forThird!: KnockOutFixture | null;
  @Shows(listOf(uuid), 'The players who withdrew.') withdrawnIds!: string[];
  @Shows(listOf(model(Placing)), 'The best first, of those who played a match and have a place.')
  places!: Placing[];
  @Shows(listOf(model(Fixture)), 'Those that can begin now.') next!: Fixture[];
  @Shows(flag, 'There is a knock-out, and its final and any match for third are decided.')
  complete!: boolean;
  @Shows(idOrNull) winnerId!: string | null;
  @Shows(
    listOf(uuid),
    'Matches between entrants that the bracket has no place for, as after a corrected result.',
  )
  displacedMatchIds!: string[];
  @Shows(listOf(uuid), 'Those of them that were in the bracket. They count for nobody.')
  droppedMatchIds!: string[];
  @Shows(warnings) warnings!: Warning[];
  @Shows(withExample(count, 1), "The night's version.") version!: number;
}
