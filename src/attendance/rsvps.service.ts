import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import { lockRosterShared } from '../clubs/locks.js';
import { statusOf } from '../nights/night-views.js';
import type { Rsvp as RsvpRow } from '../platform/database/generated/client.js';
import { Prisma, type Transaction } from '../platform/database/prisma.js';
import { UnitOfWork } from '../platform/event-store/unit-of-work.js';
import { type Page, type PageQuery, mapPage, slicePage } from '../platform/http/paging.js';
import { Problem, invalid } from '../platform/http/problem.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries } from '../platform/idempotency/retries.js';
import { Roster } from '../players/roster.js';
import type { NewRsvp, Rsvp } from './rsvps.dto.js';
import type { Answer } from './who-is-coming.js';

/** RSVPs always hold the ids that players go by today: a merge carries them over. */
@Injectable()
export class RsvpsService {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly roster: Roster,
  ) {}

  async answer(
    caller: ClubCaller,
    nightId: string,
    player: string,
    { answer, substituteId: substitute = null }: NewRsvp,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Rsvp> {
    if (substitute !== null && answer !== 'no')
      throw invalid('/substituteId', 'A substitute goes with the answer "no".');

    await this.retries.once(caller.club, idempotencyKey, async ({ transaction }) => {
      const playerId = await this.speakFor(transaction, caller, player);
      const substituteId =
        substitute && (await this.roster.checkOne(caller.club, substitute, transaction));
      const row = { nightId, playerId, answer, substituteId };
      if ((await transaction.rsvp.count({ where: row })) > 0) return;

      await checkOpen(transaction, nightId);
      await this.roster.checkNotErased([playerId, substituteId], transaction);
      if (substituteId === playerId)
        throw new Problem('invalid-substitute', 'Nobody stands in for herself. Answer "yes".');
      await transaction.rsvp.upsert({
        where: { nightId_playerId: { nightId, playerId } },
        create: row,
        update: { answer, substituteId },
      });
    });
    return this.read(caller, nightId, player);
  }

  async withdraw(caller: ClubCaller, nightId: string, player: string): Promise<Rsvp> {
    await this.unitOfWork.run(caller.club, async ({ transaction }) => {
      const playerId = await this.speakFor(transaction, caller, player);
      const { count } = await transaction.rsvp.deleteMany({ where: { nightId, playerId } });
      if (count > 0) await checkOpen(transaction, nightId);
    });
    return this.read(caller, nightId, player);
  }

  async read({ club }: ClubCaller, nightId: string, player: string): Promise<Rsvp> {
    const playerId = await this.roster.checkOne(club, player);
    const row = await this.prisma.rsvp.findFirst({ where: { nightId, playerId } });
    const nameOf = await this.roster.names([playerId]);
    return row
      ? showRsvp(row, nameOf(playerId))
      : { nightId, playerId, name: nameOf(playerId), answer: null, substituteId: null };
  }

  async list(nightId: string, query: PageQuery): Promise<Page<Rsvp>> {
    const rows = await this.prisma.rsvp.findMany({
      where: { nightId },
      orderBy: { playerId: 'asc' },
    });
    const page = slicePage(rows, query);
    const nameOf = await this.roster.names(page.items.map(({ playerId }) => playerId));
    return mapPage(page, (row) => showRsvp(row, nameOf(row.playerId)));
  }

  /** Gives the player's id, if this key may answer for her. */
  private async speakFor(
    transaction: Transaction,
    caller: ClubCaller,
    player: string,
  ): Promise<string> {
    const { club, role, playerId: own } = caller;
    await lockRosterShared(transaction, club);
    const resolve = await this.roster.check(club, own ? [player, own] : [player], transaction);
    if (role === 'organiser' || (own !== null && resolve(own) === resolve(player)))
      return resolve(player);
    throw new Problem(
      'forbidden',
      'A member key answers only for the player it was made for. Ask the organiser.',
    );
  }
}

async function checkOpen(transaction: Transaction, id: string): Promise<void> {
  const status = statusOf(
    await transaction.night.findUniqueOrThrow({ where: { id }, include: { progress: true } }),
  );
  if (status === 'cancelled')
    throw new Problem('night-cancelled', 'The night is cancelled, so it takes no answers.');
  if (status === 'finished')
    throw new Problem('already-started', 'The night is over, so it takes no more answers.');
}

function showRsvp(row: RsvpRow, name: string | null): Rsvp {
  const { nightId, playerId, substituteId } = row;
  return { nightId, playerId, substituteId, name, answer: row.answer as Answer };
}
