import { Injectable } from '@nestjs/common';
import type { Work } from '../../../platform/event-store/unit-of-work.js';
import { Problem } from '../../../platform/http/problem.js';
import { dayOfStart } from '../../../platform/time/starts.js';
import {
  type Merge,
  type PlayerRecordKeeper,
  KeepsPlayerRecords,
} from '../../../players/player-records.js';

/** Keeps a merge from putting one person in a bracket twice, where she could be drawn against herself. */
@Injectable()
@KeepsPlayerRecords()
export class KnockOutRecords implements PlayerRecordKeeper<void> {
  readonly tables = ['knock_out_places'];

  async merge({ transaction }: Work, { club, duplicate, survivor }: Merge): Promise<void> {
    const night = await transaction.night.findFirst({
      where: {
        season: { clubId: club.id },
        cancelled: false,
        AND: [duplicate, survivor].map(({ ids }) => ({
          places: { some: { playerId: { in: ids } } },
        })),
      },
    });
    if (!night) return;
    throw new Problem(
      'played-together',
      `Both are in the knock-out of ${dayOfStart(night, club.timeZone)} (${night.id}). If they are one person, withdraw it first.`,
    );
  }
}
