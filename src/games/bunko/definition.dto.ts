import { Field, MayShow, OptionalField, model } from '../../platform/http/models.js';
import {
  count,
  flag,
  listOf,
  nullable,
  oneOf,
  text,
  tupleOf,
  whole,
  withExample,
} from '../../platform/http/shapes.js';
import { markCounts, markKey } from '../figures.dto.js';
import { MAX_MARKS } from '../figures.js';
import {
  AFTER_BELLS,
  BELLS,
  type BunkoChoices,
  type Mark,
  PRESET_NAMES,
  ROTATIONS,
  type Rules,
  TIEBREAKS,
} from './rules/rules.js';

class ClubMark implements Mark {
  @Field(markKey, 'What the API calls it. Keep it when the mark is renamed.') key!: string;
  @Field(text(40, '1-2-3')) name!: string;
  @OptionalField(
    withExample(tupleOf(whole(1, 6), 3), [1, 2, 3]),
    'A roll of these three, in any order, earns it and scores as ever.',
  )
  dice?: Mark['dice'];
}

export class BunkoHouseRules implements BunkoChoices {
  @OptionalField(
    oneOf(PRESET_NAMES),
    "Starts afresh from this preset, whatever the season's rules are.",
  )
  preset?: BunkoChoices['preset'];

  @OptionalField(withExample(whole(1, 12), 4)) quarters?: number;

  @OptionalField(
    withExample(listOf(whole(1, 6), { min: 1, max: 12 }), [1, 2, 3, 4, 5, 6]),
    'The targets of one quarter.',
  )
  targets?: number[];

  @OptionalField(withExample(whole(1, 100), 21), 'The points that ring the closing bell.')
  goal?: number;
  @OptionalField(withExample(whole(1, 100), 21)) bunkoPoints?: number;
  @OptionalField(withExample(whole(1, 100), 5)) bunkettePoints?: number;
  @OptionalField(flag, 'A Bunkette scores, and then the dice pass.') bunketteEndsTurn?: boolean;
  @OptionalField(flag, "Three ones, unless the target is 1, wipe out the team's points.")
  wipeout?: boolean;
  @OptionalField(oneOf(BELLS), 'Which tables may ring the closing bell.') bell?: Rules['bell'];
  @OptionalField(oneOf(AFTER_BELLS), 'Whether a player who is scoring rolls on after the bell.')
  afterBell?: Rules['afterBell'];
  @OptionalField(oneOf(TIEBREAKS)) tiebreak?: Rules['tiebreak'];
  @OptionalField(oneOf(ROTATIONS)) rotation?: Rules['rotation'];
  @OptionalField(flag, 'The two pairs at table 1 do not split.') headTableKeepsPartners?: boolean;

  @OptionalField(
    withExample(nullable(whole(5, 3600)), null),
    'The server rings the closing bell this long after the opening one.',
  )
  roundSeconds?: number | null;

  @OptionalField(listOf(model(ClubMark), { max: MAX_MARKS }), 'What else the club counts.')
  marks?: ClubMark[];
}

export class BunkoFigures {
  @MayShow(withExample(count, 24), 'Bunko.') rounds?: number;
  @MayShow(withExample(count, 2), 'Bunko.') bunkos?: number;
  @MayShow(withExample(nullable(count), 4), 'Bunko. The sum of what is known; null if nothing is.')
  bunkettes?: number | null;
  @MayShow(
    withExample(nullable(count), 310),
    'Bunko. The sum of what is known; null if nothing is.',
  )
  points?: number | null;
  @MayShow(nullable(count), 'Bunko. The sum of what is known; null if nothing is.')
  wipeouts?: number | null;
  @MayShow(
    withExample(nullable(count), 160),
    'Bunko. What she scored herself; null if some is not known.',
  )
  ownPoints?: number | null;
  @MayShow(markCounts, "Bunko. The club's own marks, by key.") marks?: Record<string, number>;
}
