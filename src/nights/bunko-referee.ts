import { Injectable } from '@nestjs/common';
import type { Attempt } from '../games/attempts.js';
import type { Visit } from '../http/visit.js';
import type { Finish } from '../seasons/nights.dto.js';
import { type Referee, Referees } from '../seasons/referees.js';
import { BunkoNights } from './bunko-nights.js';
import { publicNight } from './public-events.js';

@Injectable()
export class BunkoReferee implements Referee {
  readonly streamOf = publicNight;

  constructor(
    private readonly nights: BunkoNights,
    referees: Referees,
  ) {
    referees.appoint('bunko', this);
  }

  async finish(
    visit: Visit,
    id: string,
    { force, discardOpenRound }: Finish,
    attempt?: Attempt,
  ): Promise<void> {
    const openRound = force ? 'force' : discardOpenRound ? 'discard' : undefined;
    await this.nights.play(visit, id, {
      type: 'FinishNight',
      openRound,
      at: new Date().toISOString(),
      attempt,
    });
  }
}
