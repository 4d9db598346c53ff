import { Injectable, type OnModuleInit, SetMetadata } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import type { PublicStream } from '../feeds/event-feeds.js';
import type { Game } from '../games/list.js';
import { Discovery } from '../platform/discovery.js';
import type { WriteOptions } from '../platform/idempotency/idempotency-key.js';
import type { Finish, FinishedNight } from './nights.dto.js';

export type FinishReport = Pick<FinishedNight, 'warnings' | 'changes'>;

/** A game's part in the routes that serve the nights of every game. */
export interface GamePlay {
  /** Says what the night is missing, and what the finish changes. A dry run stores nothing. */
  finish(
    caller: ClubCaller,
    nightId: string,
    finish: Finish,
    options: WriteOptions,
  ): Promise<FinishReport>;
  /** With a table, the stream leaves out the other tables' rolls. */
  streamOf(nightId: string, table?: number): PublicStream;
}

const PLAYS_GAME = Symbol('plays game');

/** Makes a provider the `GamePlay` of a game, so that the shared routes need not import it. */
export function PlaysGame(game: Game): ClassDecorator {
  return SetMetadata(PLAYS_GAME, game);
}

@Injectable()
export class GameRegistry implements OnModuleInit {
  private readonly byGame = new Map<Game | null, GamePlay>();

  constructor(private readonly discovery: Discovery) {}

  onModuleInit(): void {
    for (const { metadata, target } of this.discovery.providersWith<Game, GamePlay>(PLAYS_GAME))
      this.byGame.set(metadata, target);
  }

  of({ game }: ClubCaller): GamePlay {
    const play = this.byGame.get(game);
    if (!play) throw new Error(`No provider has @PlaysGame('${String(game)}').`);
    return play;
  }
}
