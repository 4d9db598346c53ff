import { Injectable } from '@nestjs/common';
import type { Attempt } from '../games/attempts.js';
import type { NightCommand } from '../games/bunko/commands.js';
import type { Seats } from '../games/bunko/seats.js';
import type { Marks } from '../games/bunko/table.js';
import { invalid } from '../http/problem.js';
import type { Visit } from '../http/visit.js';
import type { TableAddress } from './addresses.js';
import { BunkoNights } from './bunko-nights.js';
import type { ReportedTally, TableAnswer, TallySheet } from './tables.dto.js';
import { mapSeats, roundIn, showTableAnswer, showTallySheet, tableIn } from './views.js';

type TableCommand = NightCommand<'ReportTally' | 'WithdrawTally' | 'ChangeChairs'>;

@Injectable()
export class TablesService {
  constructor(private readonly nights: BunkoNights) {}

  async read(visit: Visit, at: TableAddress): Promise<TallySheet> {
    const scene = await this.nights.read(visit, at.night);
    return showTallySheet(scene, tableIn(roundIn(scene, at.round), at.table));
  }

  async report(
    visit: Visit,
    at: TableAddress,
    report: ReportedTally,
    attempt?: Attempt,
  ): Promise<TableAnswer> {
    const { points, winner, bunkos = {}, bunkettes = {} } = report;
    const result = points ?? winner;
    if (!result || (points && winner)) throw invalid('/points', 'Give either points or winner.');
    const playedAs = await this.nights.playedAs(
      visit,
      at.night,
      Object.keys({ ...bunkos, ...bunkettes }),
    );
    const tonight = (marks: Marks): Marks =>
      Object.fromEntries(Object.entries(marks).map(([player, count]) => [playedAs(player), count]));
    const marks = { bunkos: tonight(bunkos), bunkettes: tonight(bunkettes) };
    return this.play(visit, at, {
      type: 'ReportTally',
      ...writtenBy(visit, at),
      result,
      ...marks,
      attempt,
    });
  }

  withdraw(visit: Visit, at: TableAddress): Promise<TableAnswer> {
    return this.play(visit, at, { type: 'WithdrawTally', ...writtenBy(visit, at) });
  }

  async changeChairs(
    visit: Visit,
    at: TableAddress,
    given: Seats,
    attempt?: Attempt,
  ): Promise<TableAnswer> {
    const seats = mapSeats(given, await this.nights.playedAs(visit, at.night, given));
    return this.play(visit, at, { type: 'ChangeChairs', ...writtenBy(visit, at), seats, attempt });
  }

  private async play(visit: Visit, at: TableAddress, command: TableCommand): Promise<TableAnswer> {
    return showTableAnswer(await this.nights.play(visit, at.night, command), at);
  }
}

function writtenBy(
  { role }: Visit,
  { round, table }: TableAddress,
): Pick<TableCommand, 'round' | 'table' | 'byOrganiser'> {
  return { round, table, byOrganiser: role === 'organiser' };
}
