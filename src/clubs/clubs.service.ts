import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { hashOf, newSecret } from '../access/secrets.js';
import { Prisma } from '../database/prisma.js';
import type { Attempt } from '../games/attempts.js';
import { type Page, type PageQuery, findPage } from '../http/paging.js';
import { Retries, type Written, written } from '../http/retries.js';
import type { Club, ClubChanges, FoundedClub, NewClub } from './clubs.dto.js';
import { reviseNights } from './revisions.js';

const select = { id: true, name: true, timeZone: true, currency: true, public: true };

@Injectable()
export class ClubsService {
  constructor(
    private readonly prisma: Prisma,
    private readonly retries: Retries,
  ) {}

  async make(club: NewClub, attempt?: Attempt): Promise<Written<FoundedClub>> {
    const secret = newSecret();
    const { id, recorded } = await this.retries.once(attempt, (transaction, id) =>
      transaction.club.create({
        data: {
          id,
          name: club.name,
          timeZone: club.timeZone,
          currency: club.currency ?? 'USD',
          public: club.public ?? false,
          keys: { create: { id: randomUUID(), role: 'organiser', hash: hashOf(secret) } },
        },
      }),
    );
    return written(recorded, { ...(await this.read(id)), organiserKey: recorded ? secret : null });
  }

  list(query: PageQuery): Promise<Page<Club>> {
    return findPage(query, (window) =>
      this.prisma.club.findMany({
        select,
        orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
        ...window,
      }),
    );
  }

  read(id: string): Promise<Club> {
    return this.prisma.club.findUniqueOrThrow({ where: { id }, select });
  }

  change(id: string, changes: ClubChanges): Promise<Club> {
    return this.prisma.$transaction(async (transaction) => {
      const before = await transaction.club.findUniqueOrThrow({ where: { id } });
      const club = await transaction.club.update({ where: { id }, data: changes, select });
      if (club.name !== before.name) await reviseNights(transaction, { season: { clubId: id } });
      return club;
    });
  }
}
