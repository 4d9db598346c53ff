import { Injectable } from '@nestjs/common';
import type { ClubCaller, ClubFacts } from '../access/caller.js';
import { gameOf } from '../games/list.js';
import type { Progress } from '../nights/night-progress.js';
import type { Player } from '../platform/database/generated/client.js';
import { Prisma } from '../platform/database/prisma.js';
import { Roster } from '../players/roster.js';
import type { Invitee, Turnout } from './rsvps.dto.js';
import { whoIsComing } from './who-is-coming.js';

const BY_PLAYER = { orderBy: { playerId: 'asc' } } as const;

/** Who is coming to a night. */
@Injectable()
export class Attendance {
  constructor(
    private readonly prisma: Prisma,
    private readonly roster: Roster,
  ) {}

  /** Those who said yes, and the substitutes of those who said no. */
  async expected(club: ClubFacts, nightId: string): Promise<string[]> {
    const where = { nightId, night: { season: { clubId: club.id } } };
    return [...whoIsComing(await this.prisma.rsvp.findMany({ where, ...BY_PLAYER })).keys()];
  }

  async turnout({ club, role }: ClubCaller, id: string): Promise<Turnout> {
    const resolve = await this.roster.resolver(club);
    const { season, progress, rsvps, payments } = await this.prisma.night.findUniqueOrThrow({
      where: { id },
      include: { season: true, progress: true, rsvps: BY_PLAYER, payments: true },
    });
    const players = await this.prisma.player.findMany({
      where: { clubId: club.id, mergedInto: null },
      orderBy: [{ name: 'asc' }, { id: 'asc' }],
    });

    const { seatingFor } = gameOf(season);
    const expected = whoIsComing(rsvps);
    const inNight = (progress?.players ?? []) as unknown as Progress['players'];
    // A game that seats nobody at the start learns of its players one match at a time.
    const stillExpected = !progress || (!seatingFor && progress.status === 'playing');
    const coming = new Set([
      ...inNight.map((player) => resolve(player.id)),
      ...(stillExpected ? expected.keys() : []),
    ]);

    const answers = new Map(rsvps.map(({ playerId, answer }) => [playerId, answer]));
    const paid = new Set(payments.map(({ playerId }) => playerId));
    const away = players.filter((player) => !coming.has(player.id));
    const whoSaid = (answer: string | undefined): Player[] =>
      away.filter((player) => answers.get(player.id) === answer);
    return {
      count: coming.size,
      ...(seatingFor?.(coming.size - inNight.filter(({ left }) => left).length) ?? NO_SEATING),
      coming: players
        .filter((player) => coming.has(player.id))
        .map((player) => ({
          ...showInvitee(player),
          substituteFor: expected.get(player.id) ?? null,
          ...(role === 'organiser' && { paid: paid.has(player.id) }),
        })),
      maybe: whoSaid('maybe').map(showInvitee),
      declined: whoSaid('no').map(showInvitee),
      unanswered: whoSaid(undefined)
        .filter(({ active, substitute }) => active && !substitute)
        .map(showInvitee),
    };
  }
}

const NO_SEATING = { tables: null, ghosts: null };

function showInvitee({ id, name }: Player): Invitee {
  return { playerId: id, name };
}
