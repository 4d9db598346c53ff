import { Injectable } from '@nestjs/common';
import { Roster } from '../clubs/roster.js';
import { Prisma } from '../database/prisma.js';
import type { ClubFacts } from '../http/visit.js';

/** Who is coming to a night. */
@Injectable()
export class Attendance {
  constructor(
    private readonly prisma: Prisma,
    private readonly roster: Roster,
  ) {}

  /** Those who said yes, and the substitutes of those who said no. */
  async expected(club: ClubFacts, nightId: string): Promise<string[]> {
    const resolve = await this.roster.resolver(club);
    const rsvps = await this.prisma.rsvp.findMany({
      where: { nightId },
      orderBy: { playerId: 'asc' },
    });
    const coming = rsvps.flatMap(({ answer, playerId, substituteId }) =>
      answer === 'yes' ? playerId : (substituteId ?? []),
    );
    return [...new Set(coming.map(resolve))];
  }
}
