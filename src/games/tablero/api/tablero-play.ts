import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { type GamePlay, GameRegistry } from '../../../nights/game-registry.js';
import type { Finish } from '../../../nights/nights.dto.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { Clock } from '../../../platform/time/clock.js';
import { publicNight } from './public-events.js';
import { TableroStreams, accepted } from './tablero-streams.js';

@Injectable()
export class TableroPlay implements GamePlay {
  readonly streamOf = publicNight;

  constructor(
    private readonly clock: Clock,
    private readonly streams: TableroStreams,
    games: GameRegistry,
  ) {
    games.register('tablero', this);
  }

  /** Nothing has to be forced or discarded: a match that is not over counts for nobody. */
  async finish(
    { keyId, club }: ClubCaller,
    id: string,
    _: Finish,
    idempotencyKey?: IdempotencyKey,
  ): Promise<void> {
    const command = {
      type: 'FinishNight',
      at: this.clock.now().toISOString(),
      idempotencyKey,
    } as const;
    accepted(await this.streams.nights.execute(id, command, keyId, club));
  }
}
