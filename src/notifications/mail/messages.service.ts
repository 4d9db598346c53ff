import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../access/caller.js';
import { KeysService } from '../../access/keys.service.js';
import { checkTakesAnswers } from '../../attendance/guest-lists.js';
import { publish } from '../../clubs/club-events.js';
import { lockRosterShared } from '../../clubs/locks.js';
import { Prisma } from '../../platform/database/prisma.js';
import type { Work } from '../../platform/event-store/unit-of-work.js';
import { Problem } from '../../platform/http/problem.js';
import { type Address, reachWarnings } from '../../platform/http/addresses.js';
import { withWarnings } from '../../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../../platform/idempotency/retries.js';
import { findPerson } from '../../players/person.js';
import { Roster } from '../../players/roster.js';
import {
  activePlayers,
  toOfferSeats,
  toRemind,
  toSendResults,
  toTellOfChanges,
} from './audiences.js';
import { Composer, type Topic } from './composer.js';
import { memberLink } from './mail-links.js';
import type { Invitation, Mailing, Message, NewInvitation } from './mail.dto.js';
import { Outbox } from './outbox.js';
import { addressed, invitation } from './wording.js';

/** What the organiser sends herself: by mail if there is any, and otherwise as text to paste. */
@Injectable()
export class MessagesService {
  constructor(
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly roster: Roster,
    private readonly keys: KeysService,
    private readonly composer: Composer,
    private readonly outbox: Outbox,
  ) {}

  async invite(
    caller: ClubCaller,
    player: string,
    { send = false }: NewInvitation,
    address: Address,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<Invitation>> {
    const { club } = caller;
    let secret = null as string | null;
    const { recorded } = await this.retries.once(club, idempotencyKey, async (work, id) => {
      const key = { role: 'member', label: 'Invitation', playerId: player } as const;
      secret = await this.keys.add(work, caller, id, key);
      const { id: playerId } = await findPerson(work.transaction, club, player);
      if (send) await this.queueInvitations(work, [playerId]);
    });

    const { id, name } = await findPerson(this.prisma, club, player);
    const { mailed } = await this.outbox.sort(this.prisma, 'invitation', send ? [id] : []);
    const wording = invitation(
      await this.prisma.club.findUniqueOrThrow({ where: { id: club.id } }),
    );
    const link = secret && memberLink(address.url, secret);
    const answer = {
      playerId: id,
      link,
      subject: wording.subject,
      text: link && addressed(wording, { name, link }),
      mailed: mailed.length > 0,
    };
    return written(recorded, withWarnings(answer, reachWarnings(address)));
  }

  async mailInvitations(
    { club }: ClubCaller,
    given: readonly string[] | undefined,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Mailing> {
    const resolve = await this.roster.check(club, given ?? []);
    const playerIds = given?.map(resolve) ?? (await activePlayers(this.prisma, club));
    await this.retries.once(club, idempotencyKey, async (work) => {
      await lockRosterShared(work.transaction, club);
      await this.queueInvitations(work, playerIds);
    });
    return this.outbox.sort(this.prisma, 'invitation', playerIds);
  }

  async remind(
    { club }: ClubCaller,
    nightId: string,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Mailing> {
    await this.retries.once(club, idempotencyKey, async (work) => {
      await lockRosterShared(work.transaction, club);
      if ((await checkTakesAnswers(work.transaction, nightId)) !== 'scheduled')
        throw new Problem('already-started', 'The night has begun, so nobody is reminded of it.');
      publish(work, club, { type: 'ReminderDue', nightId });
    });
    return this.outbox.sort(this.prisma, 'reminder', await toRemind(this.prisma, club, nightId));
  }

  /** Whatever there is to say of a night just now. */
  async ofNight({ club: { id } }: ClubCaller, nightId: string): Promise<Message[]> {
    const club = await this.prisma.club.findUniqueOrThrow({ where: { id } });
    const { startsAt, slotAt, byHand } = await this.prisma.night.findUniqueOrThrow({
      where: { id: nightId },
    });
    const wasMoved = (byHand as string[]).includes('start') && slotAt !== null;
    const was = (wasMoved ? slotAt : startsAt).toISOString();
    const audiences = [
      [{ kind: 'reminder', nightId }, toRemind],
      [{ kind: 'open-seat', nightId }, toOfferSeats],
      [{ kind: 'night-changed', changes: [{ nightId, was }] }, toTellOfChanges],
      [{ kind: 'results', nightId }, toSendResults],
    ] as const;

    const messages: Message[] = [];
    const add = async (topic: Topic, to: string[], reader?: string): Promise<void> => {
      const wording = await this.composer.compose(club, topic, reader);
      if (!wording) return;
      const { subject, text } = wording;
      messages.push({ kind: topic.kind, subject, text, to: await this.readers(to) });
    };
    for (const [topic, audience] of audiences)
      await add(topic, await audience(this.prisma, club, nightId));
    const covered = await this.prisma.rsvp.findMany({
      where: { nightId, substituteId: { not: null } },
    });
    for (const { playerId, substituteId } of covered) {
      const topic = { kind: 'seat-filled', nightId, seatOf: playerId } as const;
      await add(topic, [playerId, substituteId ?? playerId], playerId);
    }
    const movedUp = await this.prisma.rsvp.findMany({ where: { nightId, movedUp: true } });
    if (movedUp[0]) {
      const to = movedUp.map(({ playerId }) => playerId);
      await add({ kind: 'waiting-list', nightId, gained: true }, to, movedUp[0].playerId);
    }
    return messages;
  }

  private async queueInvitations(work: Work, to: readonly string[]): Promise<void> {
    await this.outbox.add(work, work.owner, { kind: 'invitation' }, to);
    const { mailed: playerIds } = await this.outbox.sort(work.transaction, 'invitation', to);
    if (playerIds.length > 0) publish(work, work.owner, { type: 'InvitationsMailed', playerIds });
  }

  private async readers(ids: string[]): Promise<Message['to']> {
    const players = await this.prisma.player.findMany({
      where: { id: { in: ids } },
      orderBy: [{ name: 'asc' }, { id: 'asc' }],
    });
    return players.map(({ id, name, email, phone }) => ({ playerId: id, name, email, phone }));
  }
}
