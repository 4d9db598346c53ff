import { Injectable } from '@nestjs/common';
import { type ClubCaller, runsNight } from '../../../access/caller.js';
import { invalid } from '../../../platform/http/problem.js';
import type { WriteOptions } from '../../../platform/idempotency/idempotency-key.js';
import type { NightCommand, PaperTally } from '../rules/commands.js';
import { tallyWarnings } from '../rules/warnings.js';
import type { TableAddress } from './addresses.js';
import { BunkoNights, type Played } from './bunko-nights.js';
import { showCorrection } from './changes.js';
import {
  type Chairs,
  type CorrectedTable,
  ReportAnswer,
  type ReportedTally,
  type TableAnswer,
  type TallySheet,
} from './tables.dto.js';
import {
  mapMarks,
  mapMarksByKey,
  mapSeats,
  roundIn,
  showTableAnswer,
  showTallySheet,
  showWarnings,
  tableIn,
  writtenRound,
} from './views.js';

@Injectable()
export class TablesService {
  constructor(private readonly nights: BunkoNights) {}

  async read(caller: ClubCaller, at: TableAddress, asOfVersion?: number): Promise<TallySheet> {
    const view = await this.nights.read(caller, at.night, asOfVersion);
    const round = roundIn(view, at.round);
    return showTallySheet(view, round, tableIn(round, at.table));
  }

  async report(
    caller: ClubCaller,
    at: TableAddress,
    report: ReportedTally,
    options: WriteOptions,
  ): Promise<ReportAnswer> {
    const paper = await this.readPaper(caller, at.night, report);
    const command = { type: 'ReportTally', ...writtenBy(caller, at), ...paper } as const;
    const played = await this.nights.play(caller, at.night, command, options);
    const table = tableIn(writtenRound(played, at.round), at.table);
    return {
      ...showCorrectedTable(played, at),
      warnings: showWarnings(played, tallyWarnings(played.night.rules, table)),
    };
  }

  async readPaper(
    caller: ClubCaller,
    night: string,
    report: ReportedTally,
    pointer = '',
  ): Promise<PaperTally> {
    const { points, winner, bunkos = {}, bunkettes = {}, wipeouts = {}, marks = {} } = report;
    const result = points ?? winner;
    if (!result || (points && winner))
      throw invalid(`${pointer}/points`, 'Give either points or winner.');
    const playedAs = await this.nights.playedAs(
      caller,
      night,
      [bunkos, bunkettes, wipeouts, ...Object.values(marks)].flatMap(Object.keys),
    );
    return {
      result,
      bunkos: mapMarks(bunkos, playedAs),
      bunkettes: mapMarks(bunkettes, playedAs),
      wipeouts: mapMarks(wipeouts, playedAs),
      marks: mapMarksByKey(marks, playedAs),
    };
  }

  async withdraw(
    caller: ClubCaller,
    at: TableAddress,
    options: WriteOptions,
  ): Promise<CorrectedTable> {
    const command = { type: 'WithdrawTally', ...writtenBy(caller, at) } as const;
    return showCorrectedTable(await this.nights.play(caller, at.night, command, options), at);
  }

  async changeChairs(
    caller: ClubCaller,
    at: TableAddress,
    { seats: given, keepMarks }: Chairs,
    options: WriteOptions,
  ): Promise<CorrectedTable> {
    const seats = mapSeats(given, await this.nights.playedAs(caller, at.night, given));
    const command = { type: 'ChangeChairs', ...writtenBy(caller, at), seats, keepMarks } as const;
    return showCorrectedTable(await this.nights.play(caller, at.night, command, options), at);
  }

  async confirmBell(
    caller: ClubCaller,
    at: TableAddress,
    options: WriteOptions,
  ): Promise<TableAnswer> {
    const command = { type: 'ConfirmBell', round: at.round, table: at.table } as const;
    return showTableAnswer(await this.nights.play(caller, at.night, command, options), at);
  }
}

function showCorrectedTable(played: Played, at: TableAddress): CorrectedTable {
  return { ...showTableAnswer(played, at), ...showCorrection(played, at.round) };
}

function writtenBy(
  caller: ClubCaller,
  { round, table }: TableAddress,
): Pick<NightCommand<'WithdrawTally'>, 'round' | 'table' | 'byOrganiser'> {
  return { round, table, byOrganiser: runsNight(caller) };
}
