import { MayShow, OptionalField, Shows, model } from '../../../platform/http/models.js';
import {
  count,
  displayName,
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
import { FIXTURE_STATUSES, type Fixture as Planned } from '../rules/fixtures.js';
import { MAX_IN_ROUND_ROBIN } from '../rules/round-robin.js';
import { MatchNames, MatchPlayers } from './matches.dto.js';

const round = whole(1, MAX_IN_ROUND_ROBIN);
const idOrNull = withExample(nullable(uuid), null);

export class NewRoundRobin extends Retryable {
  @OptionalField(
    listOf(uuid, { min: MIN_PEOPLE, max: MAX_IN_ROUND_ROBIN, distinct: true }),
    'By default, those who said yes and the substitutes of those who said no.',
  )
  players?: string[];
}

export class Entrant {
  @Shows(uuid) id!: string;
  @Shows(nullable(displayName)) name!: string | null;
}

export class Fixture {
  @Shows(round) round!: number;
  @Shows(model(MatchPlayers), 'Post these to the matches of the night.') players!: MatchPlayers;
  @Shows(model(MatchNames)) names!: MatchNames;
  @Shows(oneOf(FIXTURE_STATUSES)) status!: Planned['status'];
  @Shows(idOrNull, 'The match between the two, once there is one.') matchId!: string | null;
  @Shows(idOrNull) winnerId!: string | null;
}

class RoundOfFixtures {
  @Shows(round) number!: number;
  @Shows(listOf(model(Fixture))) fixtures!: Fixture[];
  @Shows(withExample(nullable(model(Entrant)), null), 'The odd one out.') bye!: Entrant | null;
}

export class RoundRobin {
  @Shows(listOf(model(Entrant)), 'Empty if the night has no round robin.') players!: Entrant[];
  @Shows(listOf(model(RoundOfFixtures))) rounds!: RoundOfFixtures[];

  @Shows(
    listOf(model(Fixture)),
    'Who plays next: the earliest fixtures whose players are free. They can all begin at once.',
  )
  next!: Fixture[];

  @Shows(flag, 'There is a round robin, and every fixture is over.') complete!: boolean;
  @Shows(withExample(count, 1), "The night's version.") version!: number;
  @MayShow(warnings, 'In the answer to a write, if there are any.') warnings?: Warning[];
}
