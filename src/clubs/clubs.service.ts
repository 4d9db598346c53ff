import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { ClubFacts } from '../access/caller.js';
import { hashOf, newSecret } from '../access/secrets.js';
import { wordsOf } from '../games/words.js';
import { Prisma, asJson } from '../platform/database/prisma.js';
import { EventStore } from '../platform/event-store/event-store.js';
import { UnitOfWork } from '../platform/event-store/unit-of-work.js';
import { type Page, type PageQuery, findPage, mapPage } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../platform/idempotency/retries.js';
import { checkZoneChange } from '../platform/time/times.js';
import { reviseNights } from './calendar-revisions.js';
import { publish } from './club-events.js';
import type { Club, ClubChanges, FoundedClub, NewClub } from './clubs.dto.js';
import { deleteClub } from './delete-club.js';
import { lockRosterExclusive } from './locks.js';
import { hasRecordedMoney } from './recorded-money.js';

const select = { id: true, name: true, timeZone: true, currency: true, public: true, words: true };

function show(club: Omit<Club, 'words'> & { words: unknown }): Club {
  return { ...club, words: wordsOf(club) };
}

@Injectable()
export class ClubsService {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly store: EventStore,
  ) {}

  async make(club: NewClub, idempotencyKey?: IdempotencyKey): Promise<Written<FoundedClub>> {
    const secret = newSecret();
    const { id, recorded } = await this.retries.once(
      idempotencyKey ?? { id: 'admin' },
      idempotencyKey,
      ({ transaction }, id) =>
        transaction.club.create({
          data: {
            id,
            name: club.name,
            timeZone: club.timeZone,
            currency: club.currency ?? 'USD',
            public: club.public ?? false,
            words: asJson(club.words ?? {}),
            keys: { create: { id: randomUUID(), role: 'organiser', hash: hashOf(secret) } },
          },
        }),
    );
    return written(recorded, { ...(await this.read(id)), organiserKey: recorded ? secret : null });
  }

  async list(query: PageQuery): Promise<Page<Club>> {
    const page = await findPage(query, (window) =>
      this.prisma.club.findMany({
        select,
        orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
        ...window,
      }),
    );
    return mapPage(page, show);
  }

  async read(id: string): Promise<Club> {
    return show(await this.prisma.club.findUniqueOrThrow({ where: { id }, select }));
  }

  delete(id: string): Promise<void> {
    return this.unitOfWork.run({ id }, ({ sql }) => deleteClub(sql, id, this.store.projections));
  }

  change(facts: ClubFacts, changes: ClubChanges): Promise<Club> {
    const { id } = facts;
    return this.unitOfWork.run(facts, async (work) => {
      const { transaction } = work;
      await lockRosterExclusive(transaction, { id });
      const before = show(await transaction.club.findUniqueOrThrow({ where: { id }, select }));
      checkZoneChange(before.timeZone, changes.timeZone);
      const data = { ...changes, words: changes.words && asJson(changes.words) };
      const club = show(await transaction.club.update({ where: { id }, data, select }));
      if (
        club.currency !== before.currency &&
        (await hasRecordedMoney(transaction, { clubId: id }))
      )
        throw new Problem(
          'currency-in-use',
          `The club has recorded money in ${before.currency}, and another currency would relabel those sums.`,
        );
      if (isDeepStrictEqual(club, before)) return club;
      const hasMoved = club.timeZone !== before.timeZone;
      if (hasMoved || club.name !== before.name || !isDeepStrictEqual(club.words, before.words))
        await reviseNights(transaction, { season: { clubId: id } });
      publish(work, club, {
        type: 'ClubChanged',
        ...(hasMoved && { previousTimeZone: before.timeZone }),
      });
      return club;
    });
  }
}
