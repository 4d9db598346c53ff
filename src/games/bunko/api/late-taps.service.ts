import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { type Page, type PageQuery, mapPage, slicePage } from '../../../platform/http/paging.js';
import { invalid, refused } from '../../../platform/http/problem.js';
import type {
  IdempotencyKey,
  WriteOptions,
} from '../../../platform/idempotency/idempotency-key.js';
import { type Written, written } from '../../../platform/idempotency/retries.js';
import { peekTable } from '../rules/checks.js';
import type { NightCommand } from '../rules/commands.js';
import { keptAs, movedMarks, noSuchLateTaps, tallyWith } from '../rules/late-taps.js';
import type { LateTaps as StoredTaps } from '../rules/night.js';
import { reportFrom } from '../rules/paper.js';
import type { TableAddress } from './addresses.js';
import { BunkoNights, type NightAtVersion } from './bunko-nights.js';
import { showCorrection, withTodaysIds } from './changes.js';
import type {
  Acceptance,
  AcceptedTaps,
  HandedInTaps,
  LateTaps,
  LateTapsAnswer,
} from './late-taps.dto.js';
import { readEntries } from './rolls.service.js';
import { TablesService } from './tables.service.js';
import { showReport, showTally, writtenRound } from './views.js';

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
    };
    const played = await this.nights.play(caller, night, command, { idempotencyKey });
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

  async accept(
    caller: ClubCaller,
    night: string,
    number: number,
    { keepMarks }: Acceptance,
    options: WriteOptions,
  ): Promise<AcceptedTaps> {
    const played = await this.nights.play(
      caller,
      night,
      { type: 'AcceptLateTaps', number, keepMarks },
      options,
    );
    const late = showNumbered(played, number);
    const moved = keepMarks ? [] : movedMarks(played.before, number);
    return {
      ...late,
      ...showCorrection(played, late.round),
      movedMarks: withTodaysIds(played, moved),
    };
  }

  async dismiss(caller: ClubCaller, night: string, number: number): Promise<LateTaps> {
    return showNumbered(
      await this.nights.play(caller, night, { type: 'DismissLateTaps', number }),
      number,
    );
  }
}

function showNumbered(view: NightAtVersion, number: number): LateTaps {
  const late = view.night.lateTaps[number - 1];
  if (!late) throw refused(noSuchLateTaps(number));
  return show(view, late);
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
    tally: showTally(view, writtenRound(view, round), table),
  };
}
