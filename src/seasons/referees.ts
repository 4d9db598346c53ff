import { Injectable } from '@nestjs/common';
import type { Attempt } from '../games/attempts.js';
import type { Game } from '../games/game.js';
import type { PublicStream } from '../http/event-feeds.js';
import type { Visit } from '../http/visit.js';
import type { Finish } from './nights.dto.js';

/** A game's part in the routes that serve the nights of every game. */
export interface Referee {
  finish(visit: Visit, nightId: string, finish: Finish, attempt?: Attempt): Promise<void>;
  /** With a table, the stream leaves out the other tables' rolls. */
  streamOf(nightId: string, table?: number): PublicStream;
}

/** Each game's feature appoints its referee, so that seasons need not import any of them. */
@Injectable()
export class Referees {
  private readonly byGame = new Map<Game | null, Referee>();

  appoint(game: Game, referee: Referee): void {
    this.byGame.set(game, referee);
  }

  of({ game }: Visit): Referee {
    const referee = this.byGame.get(game);
    if (!referee) throw new Error(`${String(game)} has no referee.`);
    return referee;
  }
}
