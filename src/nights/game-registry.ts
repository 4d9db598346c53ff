import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import type { PublicStream } from '../feeds/event-feeds.js';
import type { Game } from '../games/list.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import type { Warning } from '../platform/http/warnings.dto.js';
import type { Finish } from './nights.dto.js';

/** A game's part in the routes that serve the nights of every game. */
export interface GamePlay {
  /** What would be missing from the night if it were finished now. It stores nothing. */
  checkFinish?(caller: ClubCaller, nightId: string, finish: Finish): Promise<Warning[]>;
  finish(
    caller: ClubCaller,
    nightId: string,
    finish: Finish,
    idempotencyKey?: IdempotencyKey,
  ): Promise<void>;
  /** With a table, the stream leaves out the other tables' rolls. */
  streamOf(nightId: string, table?: number): PublicStream;
}

/** Each game's module registers here, so that the shared routes need not import any of them. */
@Injectable()
export class GameRegistry {
  private readonly byGame = new Map<Game | null, GamePlay>();

  register(game: Game, play: GamePlay): void {
    this.byGame.set(game, play);
  }

  of({ game }: ClubCaller): GamePlay {
    const play = this.byGame.get(game);
    if (!play) throw new Error(`${String(game)} is not registered.`);
    return play;
  }
}
