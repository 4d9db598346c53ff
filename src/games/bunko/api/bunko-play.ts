import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import type { PublicStream } from '../../../feeds/event-feeds.js';
import { type GamePlay, PlaysGame } from '../../../nights/game-registry.js';
import type { Finish } from '../../../nights/nights.dto.js';
import type { Warning } from '../../../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { Clock } from '../../../platform/time/clock.js';
import type { NightCommand } from '../rules/commands.js';
import { finishWarnings } from '../rules/warnings.js';
import { BunkoNights } from './bunko-nights.js';
import { NightHistory } from './night-history.js';
import { publicNight } from './public-events.js';
import { showWarnings } from './views.js';

@Injectable()
@PlaysGame('bunko')
export class BunkoPlay implements GamePlay {
  constructor(
    private readonly clock: Clock,
    private readonly nights: BunkoNights,
    private readonly history: NightHistory,
  ) {}

  streamOf(nightId: string, table?: number): PublicStream {
    return {
      ...publicNight(nightId, table),
      complete: (events) => this.history.complete(nightId, events),
    };
  }

  async checkFinish(caller: ClubCaller, id: string, finish: Finish): Promise<Warning[]> {
    const view = await this.nights.rehearse(caller, id, this.commandFor(finish));
    return showWarnings(view, finishWarnings(view.night));
  }

  async finish(
    caller: ClubCaller,
    id: string,
    finish: Finish,
    idempotencyKey?: IdempotencyKey,
  ): Promise<void> {
    await this.nights.play(caller, id, { ...this.commandFor(finish), idempotencyKey });
  }

  private commandFor({ force, discardOpenRound }: Finish): NightCommand<'FinishNight'> {
    const openRound = force ? 'force' : discardOpenRound ? 'discard' : undefined;
    return { type: 'FinishNight', openRound, at: this.clock.now().toISOString() };
  }
}
