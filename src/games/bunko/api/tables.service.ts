import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { invalid } from '../../../platform/http/problem.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import type { NightCommand } from '../rules/commands.js';
import type { Seats } from '../rules/seats.js';
import type { Marks } from '../rules/table.js';
import type { TableAddress } from './addresses.js';
import { BunkoNights } from './bunko-nights.js';
import type { ReportedTally, TableAnswer, TallySheet } from './tables.dto.js';
import { mapSeats, roundIn, showTableAnswer, showTallySheet, tableIn } from './views.js';

type TableCommand = NightCommand<'ReportTally' | 'WithdrawTally' | 'ChangeChairs'>;

@Injectable()
export class TablesService {
  constructor(private readonly nights: BunkoNights) {}

  async read(caller: ClubCaller, at: TableAddress): Promise<TallySheet> {
    const view = await this.nights.read(caller, at.night);
    return showTallySheet(view, tableIn(roundIn(view, at.round), at.table));
  }

  async report(
    caller: ClubCaller,
    at: TableAddress,
    report: ReportedTally,
    idempotencyKey?: IdempotencyKey,
  ): Promise<TableAnswer> {
    const { points, winner, bunkos = {}, bunkettes = {} } = report;
    const result = points ?? winner;
    if (!result || (points && winner)) throw invalid('/points', 'Give either points or winner.');
    const playedAs = await this.nights.playedAs(
      caller,
      at.night,
      Object.keys({ ...bunkos, ...bunkettes }),
    );
    const tonight = (marks: Marks): Marks =>
      Object.fromEntries(Object.entries(marks).map(([player, count]) => [playedAs(player), count]));
    const marks = { bunkos: tonight(bunkos), bunkettes: tonight(bunkettes) };
    return this.play(caller, at, {
      type: 'ReportTally',
      ...writtenBy(caller, at),
      result,
      ...marks,
      idempotencyKey,
    });
  }

  withdraw(caller: ClubCaller, at: TableAddress): Promise<TableAnswer> {
    return this.play(caller, at, { type: 'WithdrawTally', ...writtenBy(caller, at) });
  }

  async changeChairs(
    caller: ClubCaller,
    at: TableAddress,
    given: Seats,
    idempotencyKey?: IdempotencyKey,
  ): Promise<TableAnswer> {
    const seats = mapSeats(given, await this.nights.playedAs(caller, at.night, given));
    return this.play(caller, at, {
      type: 'ChangeChairs',
      ...writtenBy(caller, at),
      seats,
      idempotencyKey,
    });
  }

  private async play(
    caller: ClubCaller,
    at: TableAddress,
    command: TableCommand,
  ): Promise<TableAnswer> {
    return showTableAnswer(await this.nights.play(caller, at.night, command), at);
  }
}

function writtenBy(
  { role }: ClubCaller,
  { round, table }: TableAddress,
): Pick<TableCommand, 'round' | 'table' | 'byOrganiser'> {
  return { round, table, byOrganiser: role === 'organiser' };
}
