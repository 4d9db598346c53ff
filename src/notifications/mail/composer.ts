import { Injectable } from '@nestjs/common';
import type { ClubFacts } from '../../access/caller.js';
import { findUnanswered, readGuestList } from '../../attendance/guest-lists.js';
import { locationOf } from '../../nights/calendar/entry.js';
import type { Club } from '../../platform/database/generated/client.js';
import { Prisma } from '../../platform/database/prisma.js';
import { Clock } from '../../platform/time/clock.js';
import { zoneOfStart } from '../../platform/time/starts.js';
import { Roster } from '../../players/roster.js';
import { StandingsService } from '../../standings/standings.service.js';
import * as say from './wording.js';

/** What a mail is about. It holds ids only: the words are chosen when it is sent. */
export type Topic =
  | { readonly kind: 'invitation' }
  | { readonly kind: 'reminder' | 'open-seat' | 'results'; readonly nightId: string }
  | {
      readonly kind: 'seat-filled';
      readonly nightId: string;
      readonly seatOf: string;
      readonly reopened?: true;
    }
  | { readonly kind: 'waiting-list'; readonly nightId: string; readonly gained: boolean }
  | { readonly kind: 'night-changed'; readonly changes: readonly Change[] };

export interface Change {
  readonly nightId: string;
  /** Its start before the change, if it has moved or been deleted. */
  readonly was?: string;
  readonly deleted?: true;
  /** It has another host or none, or its host cannot come. */
  readonly ofHost?: true;
}

interface KnownNight extends say.NightInMail {
  readonly status: string | null;
  readonly isAhead: boolean;
}

/** To members, a night that was deleted is one that is cancelled. */
const GONE = {
  title: null,
  notes: null,
  host: null,
  hostDeclined: false,
  location: null,
  cancelled: true,
};

/** Words a message from how things stand now, so that one which has waited is never out of date. */
@Injectable()
export class Composer {
  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly roster: Roster,
    private readonly standings: StandingsService,
  ) {}

  /** Null if there is no longer anything to say. Without a reader, it is for a group to read. */
  async compose(club: Club, topic: Topic, reader?: string): Promise<say.Wording | null> {
    if (topic.kind === 'invitation') return say.invitation(club);
    if (topic.kind === 'night-changed') return this.changes(club, topic.changes);

    const { nightId } = topic;
    const night = await this.night(club, nightId);
    if (!night) return null;
    if (topic.kind === 'results')
      return night.status === 'finished' ? this.results(club, nightId, night, reader) : null;
    if (!night.isAhead || night.cancelled) return null;

    const { coming, waiting, openSeats } = await readGuestList(this.prisma, nightId);
    const isComing = reader !== undefined && coming.has(reader);
    switch (topic.kind) {
      case 'reminder': {
        const unanswered = await findUnanswered(this.prisma, club, nightId);
        const isDue = unanswered.some(({ id }) => id === (reader ?? id));
        return isDue ? say.reminder(night) : null;
      }
      case 'open-seat':
        if (openSeats.length === 0 || isComing) return null;
        return say.openSeats(night, await this.namesOf(openSeats));
      case 'seat-filled': {
        if (topic.reopened)
          return openSeats.includes(topic.seatOf) ? say.seatReopened(night) : null;
        const [substitute] = [...coming].find(([, seatOf]) => seatOf === topic.seatOf) ?? [];
        if (substitute === undefined || (reader !== substitute && reader !== topic.seatOf))
          return null;
        const [absent = '', standIn = ''] = await this.namesOf([topic.seatOf, substitute]);
        return say.seatFilled(night, absent, standIn);
      }
      case 'waiting-list':
        if (topic.gained !== isComing) return null;
        return isComing ? say.placeGained(night) : say.placeLost(night, waiting.has(reader ?? ''));
    }
  }

  private async changes(club: Club, changes: readonly Change[]): Promise<say.Wording | null> {
    const news: say.ChangedNight[] = [];
    for (const { nightId, was, deleted, ofHost } of changes) {
      const before = was === undefined ? null : new Date(was);
      if (deleted && before && before > this.clock.now())
        news.push({
          night: { ...GONE, club, startsAt: before, asOf: this.clock.now() },
          was: null,
        });
      const night = await this.night(club, nightId);
      if (!night?.isAhead) continue;
      const isBackWhereItWas = before?.getTime() === night.startsAt.getTime();
      news.push({ night, was: isBackWhereItWas ? null : before, ofHost });
    }
    return news.length > 0 ? say.nightsChanged(club, news) : null;
  }

  private async results(
    club: ClubFacts,
    nightId: string,
    night: KnownNight,
    reader?: string,
  ): Promise<say.Wording | null> {
    const { items } = await this.standings.ofNight(club, nightId, { limit: Infinity });
    const own = items.find(({ playerId }) => playerId === reader);
    return items.length > 0 ? say.results(night, items, own) : null;
  }

  /** Null if its season has been deleted. */
  private async night(club: Club, id: string): Promise<KnownNight | null> {
    const night = await this.prisma.night.findUnique({
      where: { id },
      include: { progress: { select: { status: true } } },
    });
    if (!night) return null;
    const host = night.hostId
      ? await this.prisma.player.findUnique({ where: { id: night.hostId } })
      : null;
    const declined = { nightId: id, playerId: host?.id, answer: 'no' };
    return {
      ...night,
      hostDeclined: host !== null && (await this.prisma.rsvp.count({ where: declined })) > 0,
      club: { ...club, timeZone: zoneOfStart(night, club.timeZone) },
      asOf: this.clock.now(),
      host: host?.name ?? null,
      location: locationOf(night, host),
      status: night.progress?.status ?? null,
      isAhead: !night.progress && night.startsAt > this.clock.now(),
    };
  }

  private async namesOf(ids: readonly string[]): Promise<string[]> {
    const nameOf = await this.roster.names(ids);
    return ids.map((id) => nameOf(id) ?? 'A former member');
  }
}
