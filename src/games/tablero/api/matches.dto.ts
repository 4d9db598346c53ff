import { SHOWN_ONCE, secret } from '../../../access/keys.dto.js';
import { Field, MayShow, OptionalField, Shows, model } from '../../../platform/http/models.js';
import { addProblemFields } from '../../../platform/http/problem.dto.js';
import {
  type Shape,
  count,
  described,
  displayName,
  flag,
  listOf,
  nullable,
  oneOf,
  prose,
  uuid,
  whole,
  withExample,
} from '../../../platform/http/shapes.js';
import { type Warning, warnings } from '../../../platform/http/warnings.dto.js';
import { Retryable } from '../../../platform/idempotency/retries.js';
import type { Side } from '../../shared-rules.js';
import { TableroHouseRules } from '../definition.dto.js';
import type { ActionType } from '../rules/actions.js';
import { type Dice, type Move, type Rows, SIZE } from '../rules/board.js';
import {
  CLAIM_KINDS,
  type Claim,
  ENDINGS,
  type Ending,
  PHASES,
  type Phase,
} from '../rules/position.js';
import { CASUAL, type TableroRules } from '../rules/rules.js';
import {
  actionNumber,
  actionType,
  glasses,
  onBoard,
  side,
  twoDice,
  twoSteps,
} from './actions.dto.js';

const otherPlayer = withExample(uuid, '7c9e6679-7425-40de-944b-e07fc1f90ae7');

function usuallyNull<Value>(inner: Shape<Value>): Shape<Value | null> {
  return { ...nullable(inner), example: null };
}

export class MatchPlayers {
  @Field(uuid, 'The player whose base line is row 0.') a!: string;
  @Field(otherPlayer, 'The player whose base line is row 6.') b!: string;
}

export class MatchNames {
  @Shows(nullable(displayName)) a!: string | null;
  @Shows(withExample(nullable(displayName), 'Ines Baptista')) b!: string | null;
}

export class NewMatch extends Retryable {
  @Field(model(MatchPlayers)) players!: MatchPlayers;
  @OptionalField(model(TableroHouseRules), "These lie over the night's.") rules?: TableroHouseRules;
  @OptionalField(flag, 'Lets an organiser add a forgotten match to a finished night.')
  correction?: boolean;
  @OptionalField(
    flag,
    "Refuses it unless it is a fixture of the night's plan that has no match yet.",
  )
  planned?: boolean;
}

export class MatchChanges {
  @OptionalField(flag, 'Sets aside a match that is not over. False takes it up again.')
  cancelled?: boolean;
}

class CountBySide {
  @Shows(count) a!: number;
  @Shows(count) b!: number;
}

class ToastClaim {
  @Shows(side, 'Who may toast.') side!: Side;
  @Shows(oneOf(CLAIM_KINDS)) kind!: Claim['kind'];
}

class LineOfGlasses {
  @Shows(listOf(onBoard)) columns!: readonly number[];
}

class LineShare {
  @Shows(withExample(glasses, 3)) self!: number;
  @Shows(withExample(glasses, 2)) opponent!: number;
  @Shows(withExample(glasses, 1)) spectators!: number;
}

export class MatchPosition {
  @Shows(withExample(oneOf(PHASES), 'move')) phase!: Phase;
  @Shows(nullable(side), 'Whose turn it is. Null until the roll for the start, and once over.')
  active!: Side | null;
  @Shows(withExample(nullable(whole(2, 10)), 9), "The Queen's number.") queen!: number | null;

  @Shows(
    withExample(nullable(listOf(onBoard, { min: SIZE, max: SIZE })), [6, 6, 6, 0, 0, 0, 0]),
    'The row of the glass in each of columns 0 to 6. Null until the starter is chosen.',
  )
  rows!: Rows | null;

  @Shows(withExample(model(CountBySide), { a: 12, b: 13 }), 'The glassfuls left to pour.')
  stakes!: CountBySide;
  @Shows(nullable(twoDice), 'The latest roll. In phase `move` it is still to be moved.')
  dice!: Dice | null;
  @Shows(usuallyNull(model(ToastClaim))) claim!: ToastClaim | null;
  @Shows(usuallyNull(model(LineOfGlasses)), 'In phase `share`.') line!: LineOfGlasses | null;
  @Shows(model(CountBySide), 'The lines that each has made.') lines!: CountBySide;
  @Shows(model(CountBySide), 'The toasts that each has taken.') toasts!: CountBySide;
  @Shows(usuallyNull(side)) winner!: Side | null;
  @Shows(flag) skunk!: boolean;
  @Shows(usuallyNull(oneOf(ENDINGS))) endedBy!: Ending | null;
}

export class Match extends MatchPosition {
  @Shows(uuid) id!: string;
  @Shows(uuid) nightId!: string;
  @Shows(withExample(count, 1), "Its place among the night's matches, from 1.") number!: number;
  @Shows(model(MatchPlayers)) players!: MatchPlayers;
  @Shows(model(MatchNames), 'Null for a player who was erased.') names!: MatchNames;
  @Shows(withExample(model(TableroHouseRules), CASUAL), 'Every rule, resolved.')
  rules!: TableroRules;
  @Shows(flag, 'It was set aside, and takes no actions.') cancelled!: boolean;

  @Shows(
    withExample(listOf(actionType), ['move', 'resign', 'report']),
    'The types of action that it takes now. The one that the phase waits for is first.',
  )
  legalActions!: ActionType[];

  @Shows(listOf(twoSteps), 'Each legal move once. Empty outside phase `move`.') legalMoves!: Move[];
  @Shows(withExample(listOf(model(LineShare)), []), 'Empty outside phase `share`.')
  legalShares!: LineShare[];
  @Shows(withExample(count, 5), 'The number for the next action. Numbers are never reused.')
  nextAction!: number;

  @Shows(
    withExample(nullable(actionNumber), 4),
    'The number of the last standing action: the one to undo.',
  )
  lastAction!: number | null;

  @Shows(withExample(count, 5), 'The version of its last event.') version!: number;
  @MayShow(
    warnings,
    'After a write that changed its result, if later matches of a knock-out no longer follow from it; or after a pairing that the bracket has no place for.',
  )
  warnings?: Warning[];
}

addProblemFields(['action-out-of-sequence'], {
  match: described(model(Match), 'The match as it stands.'),
});

export class MatchKey {
  @Shows(uuid, 'For revoking it.') id!: string;
  @Shows(secret, SHOWN_ONCE) key!: string | null;
  @Shows(
    nullable(
      prose('https://bunko.example.org/match/3f2b8c1e-6a4d-4e7b-9c55-0d1f2a3b4c5d#key=ht_Zk3v'),
    ),
    "The match's own page, with the key in the fragment. Null when `key` is.",
  )
  url!: string | null;
  @MayShow(warnings, 'Says so if no other device can open the link.') warnings?: Warning[];
}
