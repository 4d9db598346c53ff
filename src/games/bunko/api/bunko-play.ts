import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { type GamePlay, GameRegistry } from '../../../nights/game-registry.js';
import type { Finish } from '../../../nights/nights.dto.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { Clock } from '../../../platform/time/clock.js';
import { BunkoNights } from './bunko-nights.js';
import { publicNight } from './public-events.js';

@Injectable()
export class BunkoPlay implements GamePlay {
  readonly streamOf = publicNight;

  constructor(
    private readonly clock: Clock,
    private readonly nights: BunkoNights,
    games: GameRegistry,
  ) {
    games.register('bunko', this);
  }

  async finish(
    caller: ClubCaller,
    id: string,
    { force, discardOpenRound }: Finish,
    idempotencyKey?: IdempotencyKey,
  ): Promise<void> {
    const openRound = force ? 'force' : discardOpenRound ? 'discard' : undefined;
    await this.nights.play(caller, id, {
      type: 'FinishNight',
      openRound,
      at: this.clock.now().toISOString(),
      idempotencyKey,
    });
  }
}
