import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { type Page, type PageQuery, mapPage, slicePage } from '../../../platform/http/paging.js';
import { invalid, refused } from '../../../platform/http/problem.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { type Written, written } from '../../../platform/idempotency/retries.js';
import { peekTable } from '../rules/checks.js';
import type { NightCommand } from '../rules/commands.js';
import { keptAs, noSuchLateTaps, tallyWith } from '../rules/late-taps.js';
import type { LateTaps as StoredTaps } from '../rules/night.js';
import { reportFrom } from '../rules/paper.js';
import type { TableAddress } from './addresses.js';
import { BunkoNights, type NightAtVersion } from './bunko-nights.js';
import type { HandedInTaps, LateTaps, LateTapsAnswer } from './late-taps.dto.js';
import { readEntries } from './rolls.service.js';
import { TablesService } from './tables.service.js';
import { showReport, showTally } from './views.js';

@Injectable()
export class LateTapsService {
  constructor(
    private readonly nights: BunkoNights,
    private readonly tables: TablesService,
  ) {}

  async keep(
    caller: ClubCaller,
    { night, ...at }: TableAddress,
    { rolls = [], undone = [], report }: HandedInTaps,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<LateTapsAnswer>> {
    const disordered = rolls.findIndex(
      ({ number }, index) => number <= (rolls[index - 1]?.number ?? 0),
    );
    if (disordered >= 0)
      throw invalid(`/rolls/${disordered}/number`, 'Must be higher than the number before it.');
    const command: NightCommand<'KeepLateTaps'> = {
      type: 'KeepLateTaps',
      ...at,
      rolls: readEntries(rolls),
      undone,
      report: report && (await this.tables.readPaper(caller, night, report, '/report')),
      idempotencyKey,
    };
    const played = await this.nights.play(caller, night, command);
    const late = keptAs(played.night, command);
    return written(played.recorded, {
      lateTaps: late ? show(played, late) : null,
      version: played.version,
    });
  }

  async list(caller: ClubCaller, night: string, query: PageQuery): Promise<Page<LateTaps>> {
    const view = await this.nights.read(caller, night);
    return mapPage(slicePage(view.night.lateTaps, query), (late) => show(view, late));
  }

  async decide(
    caller: ClubCaller,
    night: string,
    command: NightCommand<'AcceptLateTaps' | 'DismissLateTaps'>,
  ): Promise<LateTaps> {
    const played = await this.nights.play(caller, night, command);
    const late = played.night.lateTaps[command.number - 1];
    if (!late) throw refused(noSuchLateTaps(command.number));
    return show(played, late);
  }
}

const NO_RESULT = { points: null, winner: null, bunkos: {}, bunkettes: {}, wipeouts: {} };

function show(view: NightAtVersion, late: StoredTaps): LateTaps {
  const { number, round, status, rolls, undone, report } = late;
  const taps = rolls.length + undone.length + Number(report !== null);
  const shown = { number, round, table: late.table, status, taps };
  const table = peekTable(view.night, late);
  if (!table) return { ...shown, result: NO_RESULT, tally: null };

  const result = showReport(view, reportFrom(tallyWith(view.night, table, late)));
  const level = result.points !== null && result.points.a === result.points.b;
  return {
    ...shown,
    result: { ...NO_RESULT, ...result, winner: level ? null : result.winner },
    tally: showTally(view, table),
  };
}
