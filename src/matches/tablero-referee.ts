import { Injectable } from '@nestjs/common';
import type { Attempt } from '../games/attempts.js';
import type { Visit } from '../http/visit.js';
import type { Finish } from '../seasons/nights.dto.js';
import { type Referee, Referees } from '../seasons/referees.js';
import { publicNight } from './public-events.js';
import { TableroStreams, accepted } from './tablero-streams.js';

@Injectable()
export class TableroReferee implements Referee {
  readonly streamOf = publicNight;

  constructor(
    private readonly streams: TableroStreams,
    referees: Referees,
  ) {
    referees.appoint('tablero', this);
  }

  /** Nothing has to be forced or discarded: a match that is not over counts for nobody. */
  async finish({ keyId }: Visit, id: string, _: Finish, attempt?: Attempt): Promise<void> {
    const command = { type: 'FinishNight', at: new Date().toISOString(), attempt } as const;
    accepted(await this.streams.nights.execute(id, command, keyId));
  }
}
