import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { invalid } from '../../../platform/http/problem.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import type { NightCommand, PaperTally } from '../rules/commands.js';
import type { Seats } from '../rules/seats.js';
import { tallyWarnings } from '../rules/warnings.js';
import type { TableAddress } from './addresses.js';
import { BunkoNights, type WriteOptions } from './bunko-nights.js';
import {
  ReportAnswer,
  type ReportedTally,
  type TableAnswer,
  type TallySheet,
} from './tables.dto.js';
import {
  mapMarks,
  mapSeats,
  roundIn,
  showTableAnswer,
  showTallySheet,
  showWarnings,
  tableIn,
  writtenRound,
} from './views.js';

type TableCommand = NightCommand<'WithdrawTally' | 'ChangeChairs'>;

@Injectable()
export class TablesService {
  constructor(private readonly nights: BunkoNights) {}

  async read(caller: ClubCaller, at: TableAddress, asOfVersion?: number): Promise<TallySheet> {
    const view = await this.nights.read(caller, at.night, asOfVersion);
    return showTallySheet(view, tableIn(roundIn(view, at.round), at.table));
  }

  async report(
    caller: ClubCaller,
    at: TableAddress,
    report: ReportedTally,
    { dryRun, idempotencyKey }: WriteOptions,
  ): Promise<ReportAnswer> {
    const paper = await this.readPaper(caller, at.night, report);
    const command = {
      type: 'ReportTally',
      ...writtenBy(caller, at),
      ...paper,
      idempotencyKey,
    } as const;
    const view = await (dryRun
      ? this.nights.rehearse(caller, at.night, command)
      : this.nights.play(caller, at.night, command));
    const table = tableIn(writtenRound(view, at.round), at.table);
    return {
      ...showTableAnswer(view, at),
      warnings: showWarnings(view, tallyWarnings(view.night.rules, table)),
    };
  }

  async readPaper(
    caller: ClubCaller,
    night: string,
    report: ReportedTally,
    pointer = '',
  ): Promise<PaperTally> {
    const { points, winner, bunkos = {}, bunkettes = {}, wipeouts = {} } = report;
    const result = points ?? winner;
    if (!result || (points && winner))
      throw invalid(`${pointer}/points`, 'Give either points or winner.');
    const playedAs = await this.nights.playedAs(
      caller,
      night,
      Object.keys({ ...bunkos, ...bunkettes, ...wipeouts }),
    );
    return {
      result,
      bunkos: mapMarks(bunkos, playedAs),
      bunkettes: mapMarks(bunkettes, playedAs),
      wipeouts: mapMarks(wipeouts, playedAs),
    };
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
