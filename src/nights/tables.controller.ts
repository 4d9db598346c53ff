import { Body, Controller, Delete, Get, Param, Put } from '@nestjs/common';
import type { Attempt } from '../games/attempts.js';
import { model } from '../http/models.js';
import { Attempting } from '../http/retries.js';
import { NIGHT_SPECTATORS, TABLE_KEEPERS } from '../http/roles.js';
import { Route } from '../http/route.js';
import { Admitted, type Visit } from '../http/visit.js';
import { ROUND_REFUSALS, TABLE_PATH, type TableAddress } from './addresses.js';
import { Chairs, FOUR_EXAMPLE, ReportedTally, TableAnswer, TallySheet } from './tables.dto.js';
import { TablesService } from './tables.service.js';

const AFTER_THE_LOCK =
  'Once the round is locked only an organiser can, and sheets and standings follow at once.';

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
  readTable(@Admitted() visit: Visit, @Param() at: TableAddress): Promise<TallySheet> {
    return this.tables.read(visit, at);
  }

  @Put('tally')
  @Route({
    summary: "Report a table's final tally, or only its winner",
    description: `It stands instead of or over the table's rolls, and replaces an earlier report. ${AFTER_THE_LOCK}`,
    keys: TABLE_KEEPERS,
    game: 'bunko',
    example: { points: { a: 21, b: 14 } },
    answer: model(TableAnswer),
    refusals: [...ROUND_REFUSALS, 'tied-tally', 'not-at-table'],
  })
  reportTally(
    @Admitted() visit: Visit,
    @Param() at: TableAddress,
    @Body() report: ReportedTally,
    @Attempting() attempt?: Attempt,
  ): Promise<TableAnswer> {
    return this.tables.report(visit, at, report, attempt);
  }

  @Delete('tally')
  @Route({
    summary: 'Withdraw a reported tally',
    description: `The table's rolls count again. ${AFTER_THE_LOCK}`,
    keys: TABLE_KEEPERS,
    game: 'bunko',
    answer: model(TableAnswer),
    refusals: ROUND_REFUSALS,
  })
  withdrawTally(@Admitted() visit: Visit, @Param() at: TableAddress): Promise<TableAnswer> {
    return this.tables.withdraw(visit, at);
  }

  @Put('seats')
  @Route({
    summary: "Put a table's four in other chairs",
    description: `Rolls belong to seats, so marks and results follow. ${AFTER_THE_LOCK}`,
    keys: TABLE_KEEPERS,
    game: 'bunko',
    example: { seats: FOUR_EXAMPLE },
    answer: model(TableAnswer),
    refusals: ['night-not-playing', 'round-locked', 'invalid-seating'],
  })
  changeChairs(
    @Admitted() visit: Visit,
    @Param() at: TableAddress,
    @Body() { seats }: Chairs,
    @Attempting() attempt?: Attempt,
  ): Promise<TableAnswer> {
    return this.tables.changeChairs(visit, at, seats, attempt);
  }
}
