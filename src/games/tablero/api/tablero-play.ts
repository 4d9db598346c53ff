import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { lockNight } from '../../../clubs/locks.js';
import { type FinishReport, type GamePlay, PlaysGame } from '../../../nights/game-registry.js';
import type { Finish } from '../../../nights/nights.dto.js';
import { UnitOfWork } from '../../../platform/event-store/unit-of-work.js';
import type { WriteOptions } from '../../../platform/idempotency/idempotency-key.js';
import { Clock } from '../../../platform/time/clock.js';
import { missingAtFinish } from '../rules/warnings.js';
import { MatchViews } from './match-views.js';
import { publicNight } from './public-events.js';
import { TableroStreams, accepted } from './tablero-streams.js';

@Injectable()
@PlaysGame('tablero')
export class TableroPlay implements GamePlay {
  readonly streamOf = publicNight;

  constructor(
    private readonly clock: Clock,
    private readonly streams: TableroStreams,
    private readonly unitOfWork: UnitOfWork,
    private readonly views: MatchViews,
  ) {}

  /** Nothing has to be forced or discarded: a match that is not over counts for nobody. */
  async finish(
    caller: ClubCaller,
    id: string,
    _: Finish,
    { dryRun, idempotencyKey }: WriteOptions,
  ): Promise<FinishReport> {
    const { keyId, club } = caller;
    const { state: night } = await this.streams.nights.read(id);
    const warnings = missingAtFinish(night, await this.views.namesIn(caller, night));
    const report = { warnings, changes: [] };
    if (dryRun) return report;

    const command = {
      type: 'FinishNight',
      at: this.clock.now().toISOString(),
      idempotencyKey,
    } as const;
    await this.unitOfWork.run(club, async (work) => {
      await lockNight(work.transaction, id);
      accepted(await this.streams.nights.executeIn(work, id, command, keyId));
    });
    return report;
  }
}
