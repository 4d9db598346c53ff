import { Injectable } from '@nestjs/common';
import { type ClubCaller, type ClubFacts, DOOR_KEEPERS } from '../access/caller.js';
import { gameOf } from '../games/list.js';
import type { Progress } from '../nights/night-progress.js';
import type { Player } from '../platform/database/generated/client.js';
import { Prisma, type Transaction } from '../platform/database/prisma.js';
import { type Page, type PageQuery, findPage, mapPage } from '../platform/http/paging.js';
import { Clock } from '../platform/time/clock.js';
import { dayOf, startOfDay } from '../platform/time/times.js';
import { Roster } from '../players/roster.js';
import { inactiveAmong, readGuestList, readReplies } from './guest-lists.js';
import { PaidPlayers } from './paid-players.js';
import type { Invitee, Plan, Turnout } from './rsvps.dto.js';
import { type Answer, groupsOf, whoIsComing } from './who-is-coming.js';

/** Who is coming to a night. */
@Injectable()
export class Attendance {
  constructor(
    private readonly prisma: Prisma,
    private readonly roster: Roster,
    private readonly clock: Clock,
    private readonly paidPlayers: PaidPlayers,
  ) {}

  /** Those with a place: who said yes, and the substitutes of those who said no. */
  async expected(_: ClubFacts, nightId: string, db: Transaction = this.prisma): Promise<string[]> {
    return [...(await readGuestList(db, nightId)).coming.keys()];
  }

  /** Everyone who was ticked as here, with friends who would sit together in one group. */
  async arrived(_: ClubFacts, nightId: string, db: Transaction = this.prisma): Promise<string[][]> {
    return groupsOf(
      await db.arrival.findMany({ where: { nightId }, orderBy: { playerId: 'asc' } }),
    );
  }

  async turnout({ club, role, duty }: ClubCaller, id: string): Promise<Turnout> {
    const resolve = await this.roster.resolver(club);
    const { season, progress, arrivals } = await this.prisma.night.findUniqueOrThrow({
      where: { id },
      include: { season: true, progress: true, arrivals: true },
    });
    const replies = await readReplies(this.prisma, id);
    const players = await this.prisma.player.findMany({
      where: { clubId: club.id, mergedInto: null },
      select: { id: true, name: true, active: true, substitute: true },
      orderBy: [{ name: 'asc' }, { id: 'asc' }],
    });

    const { seatingFor } = gameOf(season);
    const { coming: expected, waiting, openSeats } = whoIsComing(replies);
    const inNight = (progress?.players ?? []) as unknown as Progress['players'];
    // A game that seats nobody at the start learns of its players one match at a time.
    const stillExpected = !progress || (!seatingFor && progress.status === 'playing');
    const coming = new Set([
      ...inNight.map((player) => resolve(player.id)),
      ...(stillExpected ? expected.keys() : []),
    ]);

    const answers = new Map(replies.rsvps.map(({ playerId, answer }) => [playerId, answer]));
    const takesMoney = DOOR_KEEPERS.includes(role) || duty === 'host';
    const takings = takesMoney ? await this.paidPlayers.takingsOf(club, id) : null;
    const arrived = new Set(arrivals.map(({ playerId }) => playerId));
    const names = new Map(players.map((player) => [player.id, player.name]));
    const named = (playerId: string): Invitee => ({ playerId, name: names.get(playerId) ?? null });
    const away = players.filter((player) => !coming.has(player.id) && !waiting.has(player.id));
    const whoSaid = (answer: string | undefined): Pick<Player, 'id' | 'active' | 'substitute'>[] =>
      away.filter((player) => answers.get(player.id) === answer);
    return {
      count: coming.size,
      capacity: replies.capacity,
      ...(seatingFor?.(coming.size - inNight.filter(({ left }) => left).length) ?? NO_SEATING),
      coming: players
        .filter((player) => coming.has(player.id))
        .map((player) => ({
          ...named(player.id),
          substituteFor: expected.get(player.id) ?? null,
          arrived: arrived.has(player.id),
          ...(takings && { paid: takings.paid.has(player.id) }),
        })),
      waiting: [...waiting.keys()].filter((each) => !coming.has(each)).map(named),
      openSeats: stillExpected ? openSeats.map(named) : [],
      maybe: whoSaid('maybe').map((player) => named(player.id)),
      declined: whoSaid('no').map((player) => named(player.id)),
      unanswered: whoSaid(undefined)
        .filter(({ active, substitute }) => active && !substitute)
        .map((player) => named(player.id)),
      ...(takings && { withCredit: takings.withCredit }),
    };
  }

  /** Where one player stands for each night from today on, earliest first. */
  async plans({ club }: ClubCaller, player: string, query: PageQuery): Promise<Page<Plan>> {
    const playerId = await this.roster.checkOne(club, player);
    const today = startOfDay(dayOf(this.clock.now(), club.timeZone), club.timeZone);
    const page = await findPage(query, (window) =>
      this.prisma.night.findMany({
        where: { season: { clubId: club.id }, startsAt: { gte: today } },
        orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
        select: { id: true, capacity: true, rsvps: true },
        ...window,
      }),
    );
    const everyRsvp = page.items.flatMap(({ rsvps }) => rsvps);
    const inactive = await inactiveAmong(this.prisma, everyRsvp);
    const nameOf = await this.roster.names(
      everyRsvp.flatMap((rsvp) =>
        rsvp.answer === 'no' ? [rsvp.playerId, rsvp.substituteId ?? rsvp.playerId] : [],
      ),
    );
    const named = (id: string): Invitee => ({ playerId: id, name: nameOf(id) });

    return mapPage(page, (night) => {
      const { coming, waiting, openSeats } = whoIsComing({ ...night, inactive });
      const own = night.rsvps.find((rsvp) => rsvp.playerId === playerId);
      const [substitute] = [...coming].find(([, seatOf]) => seatOf === playerId) ?? [];
      const seatOf = coming.get(playerId);
      return {
        nightId: night.id,
        answer: (own?.answer ?? null) as Answer | null,
        wantsSubstitute: own?.wantsSubstitute === true || openSeats.includes(playerId),
        coming: coming.has(playerId),
        waitingAt: waiting.has(playerId) ? [...waiting.keys()].indexOf(playerId) + 1 : null,
        substitute: substitute ? named(substitute) : null,
        substituteFor: seatOf ? named(seatOf) : null,
        openSeats: openSeats.filter((id) => id !== playerId).map(named),
      };
    });
  }
}

const NO_SEATING = { tables: null, ghosts: null };
