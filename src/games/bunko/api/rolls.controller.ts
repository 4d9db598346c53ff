import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import {
  type ClubCaller,
  CurrentCaller,
  NIGHT_SPECTATORS,
  TABLE_KEEPERS,
} from '../../../access/caller.js';
import { Route } from '../../../access/route.js';
import { model } from '../../../platform/http/models.js';
import { type Page, PageQuery, pageOf } from '../../../platform/http/paging.js';
import { DryRunQuery } from '../../../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { Idempotency, type Written } from '../../../platform/idempotency/retries.js';
import { ROUND_REFUSALS, TABLE_PATH, type TableAddress } from './addresses.js';
import {
  BatchAnswer,
  Roll,
  RollAnswer,
  RollBatch,
  RollEntry,
  TurnAnswer,
  TurnEntry,
} from './rolls.dto.js';
import { RollsService } from './rolls.service.js';
import { CorrectedTable } from './tables.dto.js';

const ROLL_REFUSALS = [
  ...ROUND_REFUSALS,
  'roll-out-of-sequence',
  'table-done',
  'out-of-turn',
  'impossible-outcome',
  'too-many-rolls',
] as const;

@Controller(TABLE_PATH)
export class RollsController {
  constructor(private readonly rolls: RollsService) {}

  @Post('rolls')
  @Route({
    summary: 'Post a roll',
    description:
      'It is a repeat if its number has the same dice, outcome or `random`, and the same `id` where both have one, even if it has since been undone.',
    keys: TABLE_KEEPERS,
    duties: ['host', 'table'],
    game: 'bunko',
    example: { number: 1, dice: [1, 1, 4], beforeBell: true },
    status: 201,
    answer: model(RollAnswer),
    refusals: ROLL_REFUSALS,
  })
  postRoll(
    @CurrentCaller() caller: ClubCaller,
    @Param() at: TableAddress,
    @Body() entry: RollEntry,
  ): Promise<Written<RollAnswer>> {
    return this.rolls.post(caller, at, entry);
  }

  @Post('turns')
  @Route({
    summary: 'Post a whole turn, as a paper tally has it',
    description:
      "Afterwards the dice are with the next seat. Turns and rolls share a table's numbers, and are listed and undone together. A turn counts on sheets and for prizes, but not in `luck`.",
    keys: TABLE_KEEPERS,
    duties: ['host', 'table'],
    game: 'bunko',
    example: { number: 1, seat: 2, points: 8, bunkettes: 1, beforeBell: true },
    status: 201,
    answer: model(TurnAnswer),
    refusals: ROLL_REFUSALS.filter((code) => code !== 'out-of-turn'),
  })
  postTurn(
    @CurrentCaller() caller: ClubCaller,
    @Param() at: TableAddress,
    @Body() entry: TurnEntry,
  ): Promise<Written<TurnAnswer>> {
    return this.rolls.postTurn(caller, at, entry);
  }

  @Post('rolls/batch')
  @Route({
    summary: 'Post the rolls and turns of a phone that was offline, all or nothing',
    description:
      'A refusal has `refusedEntry`, with the `index` and `number` of the entry at fault.',
    keys: TABLE_KEEPERS,
    duties: ['host', 'table'],
    game: 'bunko',
    example: {
      rolls: [
        { number: 1, outcome: 'two', beforeBell: true },
        { number: 2, outcome: 'miss', beforeBell: true },
      ],
    },
    status: 201,
    answer: model(BatchAnswer),
    refusals: ROLL_REFUSALS,
  })
  postRolls(
    @CurrentCaller() caller: ClubCaller,
    @Param() at: TableAddress,
    @Body() { rolls }: RollBatch,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<BatchAnswer>> {
    return this.rolls.postBatch(caller, at, rolls, idempotencyKey);
  }

  @Get('rolls')
  @Route({
    summary: "List a table's rolls and turns, voided ones too",
    keys: NIGHT_SPECTATORS,
    game: 'bunko',
    answer: pageOf(model(Roll)),
  })
  listRolls(
    @CurrentCaller() caller: ClubCaller,
    @Param() at: TableAddress,
    @Query() query: PageQuery,
  ): Promise<Page<Roll>> {
    return this.rolls.list(caller, at, query);
  }

  @Delete('rolls/:number')
  @Route({
    summary: "Undo a table's last standing roll or turn",
    description:
      'The roll stays in the log as voided. If it alone held up the closing bell, play goes on at every table.',
    keys: TABLE_KEEPERS,
    duties: ['host', 'table'],
    game: 'bunko',
    answer: model(CorrectedTable),
    refusals: [...ROUND_REFUSALS, 'table-done', 'not-last-roll'],
  })
  undoRoll(
    @CurrentCaller() caller: ClubCaller,
    @Param() at: TableAddress,
    @Param('number') number: number,
    @Query() { dryRun }: DryRunQuery,
  ): Promise<CorrectedTable> {
    return this.rolls.undo(caller, at, number, dryRun);
  }
}
