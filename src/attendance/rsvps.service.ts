import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import { publish } from '../clubs/club-events.js';
import { lockNight, lockRosterShared } from '../clubs/locks.js';
import type { Rsvp as RsvpRow } from '../platform/database/generated/client.js';
import { Prisma, type Transaction } from '../platform/database/prisma.js';
import { UnitOfWork } from '../platform/event-store/unit-of-work.js';
import { type Page, type PageQuery, mapPage, slicePage } from '../platform/http/paging.js';
import { Problem, invalid } from '../platform/http/problem.js';
import { type Warning, withWarnings } from '../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries } from '../platform/idempotency/retries.js';
import { findOwnPerson } from '../players/person.js';
import { Roster } from '../players/roster.js';
import {
  SEAT_GIVEN_UP,
  type StoredReplies,
  checkTakesAnswers,
  nextInLine,
  settlePlaces,
  readReplies,
} from './guest-lists.js';
import { findOrAddGuest } from './named-guests.js';
import type { NewRsvp, Rsvp } from './rsvps.dto.js';
import { type Answer, whoIsComing } from './who-is-coming.js';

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
    given: NewRsvp,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Rsvp> {
    const { club } = caller;
    const { answer, substituteName: name, wantsSubstitute = false } = given;
    if (name !== undefined && (answer !== 'no' || given.substituteId))
      throw invalid('/substituteName', 'Goes with the answer "no", and without substituteId.');
    if (given.substituteId && answer !== 'no')
      throw invalid('/substituteId', 'A substitute goes with the answer "no".');
    if (wantsSubstitute && answer !== 'no')
      throw invalid('/wantsSubstitute', 'Asking for a substitute goes with the answer "no".');

    await this.retries.once(club, idempotencyKey, async (work) => {
      const { transaction } = work;
      const named =
        name === undefined
          ? given.substituteId
          : await findOrAddGuest(work, club, { name }, randomUUID());
      const { playerId, before } = await beginFor(transaction, caller, nightId, player);
      const was = before.rsvps.find((rsvp) => rsvp.playerId === playerId);
      // Saying no again must not send away the substitute who has taken her seat meanwhile.
      const kept = named === undefined && answer === 'no' ? was?.substituteId : null;
      const substituteId = named
        ? await this.roster.checkOne(club, named, transaction)
        : (kept ?? null);
      const note = given.note === undefined ? (was?.note ?? null) : given.note;
      const reply = { answer, substituteId, wantsSubstitute, note };
      if (
        was &&
        Object.entries(reply).every(([field, value]) => was[field as keyof RsvpRow] === value)
      )
        return;

      await checkTakesAnswers(transaction, nightId);
      await this.roster.checkNotErased([playerId, substituteId], transaction);
      if (substituteId === playerId)
        throw new Problem('invalid-substitute', 'Nobody stands in for herself. Answer "yes".');
      const row = { ...reply, asked: placeInLine(before, playerId, reply), movedUp: false };
      await transaction.rsvp.upsert({
        where: { nightId_playerId: { nightId, playerId } },
        create: { nightId, playerId, ...row },
        update: row,
      });
      if (answer === 'no') {
        await transaction.rsvp.updateMany({
          where: { nightId, substituteId: playerId },
          data: SEAT_GIVEN_UP,
        });
      }
      publish(work, club, { type: 'RsvpChanged', nightId, playerId, answer });
      if (playerId === before.hostId && answer === 'no' && was?.answer !== 'no')
        publish(work, club, { type: 'HostDeclined', nightId, playerId });
      await settlePlaces(work, club, before, { by: playerId });
    });
    const rsvp = await this.read(caller, nightId, player);
    const warnings = [...(await this.warningsOf(rsvp)), ...(await this.warnIfHost(rsvp))];
    return withWarnings(rsvp, warnings);
  }

  async withdraw(caller: ClubCaller, nightId: string, player: string): Promise<Rsvp> {
    await this.unitOfWork.run(caller.club, async (work) => {
      const { playerId, before } = await beginFor(work.transaction, caller, nightId, player);
      const { count } = await work.transaction.rsvp.deleteMany({ where: { nightId, playerId } });
      if (count === 0) return;
      await checkTakesAnswers(work.transaction, nightId);
      publish(work, caller.club, { type: 'RsvpChanged', nightId, playerId, answer: null });
      await settlePlaces(work, caller.club, before, { by: playerId });
    });
    return this.read(caller, nightId, player);
  }

  async read({ club }: ClubCaller, nightId: string, player: string): Promise<Rsvp> {
    const playerId = await this.roster.checkOne(club, player);
    const row = await this.prisma.rsvp.findFirst({ where: { nightId, playerId } });
    const nameOf = await this.roster.names([playerId]);
    return showRsvp({ ...row, nightId, playerId }, nameOf(playerId));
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

  private async warnIfHost({ nightId, playerId, name, answer }: Rsvp): Promise<Warning[]> {
    const where = { id: nightId, hostId: playerId, progress: null };
    if (answer !== 'no' || (await this.prisma.night.count({ where })) === 0) return [];
    const detail = `${String(name)} is down to host this night. The organiser may need to find another host.`;
    return [{ code: 'host-declined', detail }];
  }

  /** For an answer that is kept, but does not bring the person whom it seems to. */
  private async warningsOf({ nightId, playerId, answer, substituteId }: Rsvp): Promise<Warning[]> {
    const guest = answer === 'yes' ? playerId : substituteId;
    if (guest === null) return [];
    const replies = await readReplies(this.prisma, nightId);
    const own = replies.rsvps.find((rsvp) => rsvp.playerId === guest);
    const other = replies.rsvps.find(
      (rsvp) => rsvp.substituteId === substituteId && rsvp.playerId !== playerId,
    );
    const nameOf = await this.roster.names([guest, other?.playerId ?? guest]);
    const warning = (code: string, detail: string): Warning[] => [
      { code, detail: `${String(nameOf(guest))} ${detail}` },
    ];

    if (replies.inactive.has(guest))
      return warning('player-inactive', 'is inactive, so she is not expected.');
    if (substituteId !== null) {
      if (own?.answer === 'no') return warning('substitute-declined', 'has said no herself.');
      if (other) {
        const first = nameOf(other.playerId) ?? 'someone else';
        return warning(
          'substitute-named-twice',
          `is also the substitute of ${first}, and fills only one seat.`,
        );
      }
      const isMember = await this.prisma.player.count({ where: { id: guest, substitute: false } });
      if (own?.answer === 'yes' && isMember > 0)
        return warning('substitute-already-coming', 'is coming anyway, and fills only one seat.');
    }
    return whoIsComing(replies).waiting.has(guest)
      ? warning('on-waiting-list', 'is on the waiting list, as the night is full.')
      : [];
  }
}

/** A night's answers are written one at a time, so that places go in the order of asking. */
export async function beginFor(
  transaction: Transaction,
  caller: ClubCaller,
  nightId: string,
  player: string,
): Promise<{ playerId: string; before: StoredReplies }> {
  await lockRosterShared(transaction, caller.club);
  const { id } = await findOwnPerson(transaction, caller, player);
  await lockNight(transaction, nightId);
  return { playerId: id, before: await readReplies(transaction, nightId) };
}

/** A place that she holds stays hers, and she may hand it to a substitute. One given up is gone. */
function placeInLine(
  before: StoredReplies,
  playerId: string,
  { answer, substituteId }: { answer: Answer; substituteId: string | null },
): number {
  const { coming, waiting } = whoIsComing(before);
  const held = [...coming, ...waiting].some(([guest, seatOf]) => (seatOf ?? guest) === playerId);
  const was = before.rsvps.find((rsvp) => rsvp.playerId === playerId);
  const asks = answer === 'yes' || substituteId !== null;
  return was && held && asks ? was.asked : nextInLine(before);
}

function showRsvp(
  row: Pick<RsvpRow, 'nightId' | 'playerId'> & Partial<RsvpRow>,
  name: string | null,
): Rsvp {
  const { nightId, playerId, substituteId = null, wantsSubstitute = false, note = null } = row;
  const answer = (row.answer ?? null) as Answer | null;
  return { nightId, playerId, name, answer, substituteId, wantsSubstitute, note };
}
