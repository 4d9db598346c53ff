import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import type { PublicStream } from '../../../feeds/event-feeds.js';
import { type FinishReport, type GamePlay, PlaysGame } from '../../../nights/game-registry.js';
import type { Finish } from '../../../nights/nights.dto.js';
import type { WriteOptions } from '../../../platform/idempotency/idempotency-key.js';
import { Clock } from '../../../platform/time/clock.js';
import { finishWarnings } from '../rules/warnings.js';
import { BunkoNights } from './bunko-nights.js';
import { showChanges } from './changes.js';
import { publicNight } from './public-events.js';
import { showWarnings } from './views.js';

@Injectable()
@PlaysGame('bunko')
export class BunkoPlay implements GamePlay {
  constructor(
    private readonly clock: Clock,
    private readonly nights: BunkoNights,
  ) {}

  streamOf(nightId: string, table?: number): PublicStream {
    return publicNight(nightId, table);
  }

  async finish(
    caller: ClubCaller,
    id: string,
    { force, discardOpenRound }: Finish,
    options: WriteOptions,
  ): Promise<FinishReport> {
    const openRound = force ? 'force' : discardOpenRound ? 'discard' : undefined;
    const command = { type: 'FinishNight', openRound, at: this.clock.now().toISOString() } as const;
    const played = await this.nights.play(caller, id, command, options);
    return { ...showChanges(played), warnings: showWarnings(played, finishWarnings(played.night)) };
  }
}
