import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import { Prisma } from '../platform/database/prisma.js';
import { type Page, type PageQuery, mapPage, slicePage } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries } from '../platform/idempotency/retries.js';
import { Roster } from '../players/roster.js';
import {
  SEAT_GIVEN_UP,
  checkTakesAnswers,
  nextInLine,
  settlePlaces,
  readReplies,
} from './guest-lists.js';
import type { Invitee } from './rsvps.dto.js';
import { beginFor } from './rsvps.service.js';
import { whoIsComing } from './who-is-coming.js';

/** The seats of those who asked for a substitute. The first to take one has it. */
@Injectable()
export class OpenSeatsService {
  constructor(
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly roster: Roster,
  ) {}

  async list(nightId: string, query: PageQuery): Promise<Page<Invitee>> {
    const replies = await readReplies(this.prisma, nightId);
    const isOver = await this.prisma.night.count({
      where: { id: nightId, OR: [{ cancelled: true }, { progress: { status: 'finished' } }] },
    });
    const page = slicePage(isOver ? [] : whoIsComing(replies).openSeats, query);
    const nameOf = await this.roster.names(page.items);
    return mapPage(page, (playerId) => ({ playerId, name: nameOf(playerId) }));
  }

  async take(
    caller: ClubCaller,
    nightId: string,
    player: string,
    substitute: string,
    idempotencyKey?: IdempotencyKey,
  ): Promise<void> {
    await this.retries.once(caller.club, idempotencyKey, async (work) => {
      const { transaction } = work;
      const { playerId: substituteId, before } = await beginFor(
        transaction,
        caller,
        nightId,
        substitute,
      );
      const playerId = await this.roster.checkOne(caller.club, player, transaction);
      const { coming, openSeats } = whoIsComing(before);
      if (coming.get(substituteId) === playerId) return;

      await checkTakesAnswers(transaction, nightId);
      await this.roster.checkNotErased([substituteId], transaction);
      const seat = before.rsvps.find((rsvp) => rsvp.playerId === playerId);
      if (!openSeats.includes(playerId)) {
        const isTaken = seat !== undefined && (seat.wantsSubstitute || seat.substituteId !== null);
        throw new Problem(
          'seat-taken',
          isTaken
            ? 'Someone else has taken that seat.'
            : 'That seat is not open: she has not asked for a substitute, or is coming after all.',
        );
      }
      if (coming.has(substituteId))
        throw new Problem('already-coming', 'She is coming already, and can fill only one seat.');
      const own = before.rsvps.find((rsvp) => rsvp.playerId === substituteId);
      if (own && (own.wantsSubstitute || own.substituteId !== null))
        throw new Problem(
          'invalid-substitute',
          'She has a seat of her own. Answer "yes" to take it back.',
        );
      if ((await transaction.player.count({ where: { id: substituteId, active: true } })) === 0)
        throw new Problem(
          'invalid-substitute',
          'She is inactive. Ask the organiser to make her active.',
        );

      // Taking the seat is her answer now, whatever she said before and whoever else had named her.
      await transaction.rsvp.deleteMany({ where: { nightId, playerId: substituteId } });
      await transaction.rsvp.updateMany({
        where: { nightId, substituteId },
        data: SEAT_GIVEN_UP,
      });
      await transaction.rsvp.update({
        where: { nightId_playerId: { nightId, playerId } },
        data: { substituteId, asked: nextInLine(before) },
      });
      await settlePlaces(work, caller.club, before, { by: substituteId });
    });
  }
}
