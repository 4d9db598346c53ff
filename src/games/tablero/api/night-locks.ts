import { Injectable } from '@nestjs/common';
import type { ClubFacts } from '../../../access/caller.js';
import { lockNight, lockRosterShared } from '../../../clubs/locks.js';
import type { Work } from '../../../platform/event-store/unit-of-work.js';
import { Roster, playedAs } from '../../../players/roster.js';
import type { TableroNight } from '../rules/night.js';
import { type TableroRules, resolveRules } from '../rules/rules.js';
import { TableroStreams } from './tablero-streams.js';

/** A night as it stands under its lock. */
export interface LockedNight {
  readonly night: TableroNight;
  readonly cancelled: boolean;
  /** Those that it has, or would start with. */
  readonly rules: TableroRules;
  /** Checks that people may play, and gives the ids that they have in this night. */
  readonly enter: (people: readonly string[]) => Promise<string[]>;
}

/** Keeps a night from being cancelled, finished or given other rules, and its players from being merged, until the commit. */
@Injectable()
export class NightLocks {
  constructor(
    private readonly streams: TableroStreams,
    private readonly roster: Roster,
  ) {}

  async lock(work: Work, club: ClubFacts, id: string): Promise<LockedNight> {
    const { transaction } = work;
    await lockRosterShared(transaction, club);
    await lockNight(transaction, id);
    const row = await transaction.night.findUniqueOrThrow({
      where: { id },
      include: { season: true },
    });
    const { state: night } = await this.streams.nights.readIn(work, id);
    const started = night.status !== 'scheduled';

    const enter = async (people: readonly string[]): Promise<string[]> => {
      const today = people.map(await this.roster.check(club, people, transaction));
      await this.roster.checkNotErased(today, transaction);
      const merged = await transaction.player.findMany({
        where: { clubId: club.id, mergedInto: { in: today } },
      });
      const survivors = new Map(merged.map(({ id, mergedInto }) => [id, mergedInto]));
      const known = [...(night.knockOut?.players.map((id) => ({ id })) ?? []), ...night.players];
      return today.map(playedAs(known, (id) => survivors.get(id) ?? id));
    };
    return {
      night,
      cancelled: row.cancelled && !started,
      rules: started ? night.rules : resolveRules(row.season.rules as object, row.rules as object),
      enter,
    };
  }
}
