import { Injectable } from '@nestjs/common';
import { KeysService } from '../access/keys.service.js';
import { OnClubEvent } from '../clubs/club-events.js';
import type { Work } from '../platform/event-store/unit-of-work.js';

/** Revokes the keys that a host made once she has left the night or the club, so that they stay dead if she returns. */
@Injectable()
export class HostKeys {
  constructor(private readonly keys: KeysService) {}

  @OnClubEvent('NightChanged', 'SeasonChanged', 'PlayerChanged', 'PlayerMerged', 'PlayerErased')
  async endFormerHosts(work: Work, club: { id: string }): Promise<void> {
    const former = await work.transaction.$queryRaw<{ id: string }[]>`
      SELECT keys.id FROM keys
        JOIN players AS maker ON maker.id = keys.host_id
        JOIN players AS person ON person.id = coalesce(maker.merged_into, maker.id)
        JOIN nights ON nights.id = keys.night_id
        JOIN seasons ON seasons.id = nights.season_id
      WHERE keys.club_id = ${club.id}::uuid AND revoked_at IS NULL
        AND (NOT hosts_run_nights OR NOT person.active OR nights.host_id IS DISTINCT FROM person.id)`;
    if (former.length > 0)
      await this.keys.end(work, club, { id: { in: former.map(({ id }) => id) } });
  }
}
