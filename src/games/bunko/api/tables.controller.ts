import { Body, Controller, Delete, Get, Param, Put, Query } from '@nestjs/common';
import {
  type ClubCaller,
  CurrentCaller,
  NIGHT_SPECTATORS,
  TABLE_KEEPERS,
} from '../../../access/caller.js';
import { Route } from '../../../access/route.js';
import { model } from '../../../platform/http/models.js';
import { DryRunQuery } from '../../../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { Idempotency, Retryable } from '../../../platform/idempotency/retries.js';
import { ROUND_REFUSALS, TABLE_PATH, type TableAddress } from './addresses.js';
import {
  AsOfQuery,
  Chairs,
  CorrectedTable,
  FOUR_EXAMPLE,
  ReportAnswer,
  ReportedTally,
  TableAnswer,
  TallySheet,
} from './tables.dto.js';
import { TablesService } from './tables.service.js';

const AFTER_THE_LOCK =
  'Once the round is locked only an organiser or the host can, and sheets and standings follow at once.';

@Controller(TABLE_PATH)
export class TablesController {
  constructor(private readonly tables: TablesService) {}

  @Get()
  @Route({
    summary: "Read a table's tally, turn by turn",
    keys: NIGHT_SPECTATORS,
    game: 'bunko',
    answer: model(TallySheet),
  })
  readTable(
    @CurrentCaller() caller: ClubCaller,
    @Param() at: TableAddress,
    @Query() { asOfVersion }: AsOfQuery,
  ): Promise<TallySheet> {
    return this.tables.read(caller, at, asOfVersion);
  }

  @Put('tally')
  @Route({
    summary: "Report a table's final tally, or only its winner",
    description: `It stands instead of or over the table's rolls, and replaces an earlier report. ${AFTER_THE_LOCK}`,
    keys: TABLE_KEEPERS,
    duties: ['host', 'table'],
    game: 'bunko',
    example: { points: { a: 21, b: 14 } },
    answer: model(ReportAnswer),
    refusals: [...ROUND_REFUSALS, 'tied-tally', 'not-at-table'],
  })
  reportTally(
    @CurrentCaller() caller: ClubCaller,
    @Param() at: TableAddress,
    @Body() report: ReportedTally,
    @Query() { dryRun }: DryRunQuery,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<ReportAnswer> {
    return this.tables.report(caller, at, report, { dryRun, idempotencyKey });
  }

  @Delete('tally')
  @Route({
    summary: 'Withdraw a reported tally',
    description: `The table's rolls count again. ${AFTER_THE_LOCK}`,
    keys: TABLE_KEEPERS,
    duties: ['host', 'table'],
    game: 'bunko',
    answer: model(CorrectedTable),
    refusals: ROUND_REFUSALS,
  })
  withdrawTally(
    @CurrentCaller() caller: ClubCaller,
    @Param() at: TableAddress,
    @Query() { dryRun }: DryRunQuery,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<CorrectedTable> {
    return this.tables.withdraw(caller, at, { dryRun, idempotencyKey });
  }

  @Put('seats')
  @Route({
    summary: "Put a table's four in other chairs",
    description: `Rolls belong to seats, so results follow, and so do marks unless \`keepMarks\` is set. ${AFTER_THE_LOCK}`,
    keys: TABLE_KEEPERS,
    duties: ['host', 'table'],
    game: 'bunko',
    example: { seats: FOUR_EXAMPLE },
    answer: model(CorrectedTable),
    refusals: ['night-not-playing', 'round-locked', 'invalid-seating'],
  })
  changeChairs(
    @CurrentCaller() caller: ClubCaller,
    @Param() at: TableAddress,
    @Body() chairs: Chairs,
    @Query() { dryRun }: DryRunQuery,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<CorrectedTable> {
    return this.tables.changeChairs(caller, at, chairs, { dryRun, idempotencyKey });
  }

  @Put('bell-confirmation')
  @Route({
    summary: 'Confirm that a table has heard the closing bell, and that all its rolls are in',
    description: 'The table is then no longer `silent`. For any other table this does nothing.',
    keys: TABLE_KEEPERS,
    duties: ['host', 'table'],
    game: 'bunko',
    example: {},
    answer: model(TableAnswer),
    refusals: ['night-not-playing', 'round-not-open'],
  })
  confirmBell(
    @CurrentCaller() caller: ClubCaller,
    @Param() at: TableAddress,
    @Body() _: Retryable,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<TableAnswer> {
    return this.tables.confirmBell(caller, at, { idempotencyKey });
  }
}
