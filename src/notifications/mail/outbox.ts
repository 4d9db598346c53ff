import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { ClubFacts } from '../../access/caller.js';
import { publish } from '../../clubs/club-events.js';
import { Prisma, type Transaction, asJson } from '../../platform/database/prisma.js';
import type { Work } from '../../platform/event-store/unit-of-work.js';
import { type Page, findPage, mapPage } from '../../platform/http/paging.js';
import { Settings } from '../../platform/settings.js';
import { Clock } from '../../platform/time/clock.js';
import { showTime } from '../../platform/time/times.js';
import { Roster } from '../../players/roster.js';
import { type MailKind, stoppedKinds } from '../../players/stopped-mail.js';
import type { Topic } from './composer.js';
import { countedToday, dailyLimitOf } from './mail-limits.js';
import { MailSender } from './mail-sender.js';
import type { Mail, MailQuery, MailStatus, MailSummary, Mailing, NotMailed } from './mail.dto.js';
import { SmtpAccount } from './smtp-account.js';

/** A mail's row is what its link for stopping such mail leads to, so it is kept for over a year. */
const KEPT_FOR = 400 * 86_400_000;

interface Club {
  readonly id: string;
}

/** A club's mail: what waits to be sent, what was sent, and what failed. */
@Injectable()
export class Outbox {
  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly settings: Settings,
    private readonly roster: Roster,
    private readonly sender: MailSender,
    private readonly account: SmtpAccount,
  ) {}

  /** Passes over those who cannot be mailed, and those for whom the same mail is still waiting. */
  async add(work: Work, club: Club, topic: Topic, playerIds: readonly string[]): Promise<void> {
    const { mail } = work.transaction;
    const { mailed } = await this.sort(work.transaction, topic.kind, playerIds);
    if (mailed.length === 0) return;

    const now = this.clock.now();
    const common = { clubId: club.id, kind: topic.kind, status: 'waiting' };
    // The update locks them, so that none is worded before this work's changes can be read.
    const waiting = await mail.updateManyAndReturn({
      where: { ...common, playerId: { in: mailed }, topic: { equals: asJson(topic) } },
      data: { queuedAt: now },
    });
    const served = new Set(waiting.map(({ playerId }) => playerId));
    const rows = mailed
      .filter((playerId) => !served.has(playerId))
      .map((playerId) => ({ id: randomUUID(), stopToken: randomUUID(), playerId }));
    await mail.createMany({
      data: rows.map((row) => ({ ...row, ...common, topic: asJson(topic), queuedAt: now })),
    });
    // One that is being held back is looked at again, as it may no longer be news.
    await this.sender.send(work, club, [...waiting, ...rows]);
    await mail.deleteMany({
      where: { clubId: club.id, queuedAt: { lt: new Date(now.getTime() - KEPT_FOR) } },
    });
  }

  /** Who would get a mail of this kind, and why the others would not. */
  async sort(db: Transaction, kind: MailKind, playerIds: readonly string[]): Promise<Mailing> {
    const players = await db.player.findMany({
      where: { id: { in: [...playerIds] }, erasedAt: null },
      orderBy: [{ name: 'asc' }, { id: 'asc' }],
    });
    const stopped = await stoppedKinds(db, players);

    const mailing: Mailing = { mailed: [], notMailed: [] };
    for (const { id, name, email } of players) {
      const reason = this.obstacle(email, stopped.get(id)?.includes(kind) ?? false);
      if (reason) mailing.notMailed.push({ playerId: id, name, reason });
      else mailing.mailed.push(id);
    }
    return mailing;
  }

  async retryFailed(work: Work, club: Club): Promise<void> {
    const failed = await work.transaction.mail.updateManyAndReturn({
      where: { clubId: club.id, status: { in: ['failed', 'waiting'] } },
      data: { status: 'waiting', problem: null, queuedAt: this.clock.now() },
    });
    this.account.hurry();
    await this.sender.send(work, club, failed);
    if (failed.length > 0) publish(work, club, { type: 'MailRetried', count: failed.length });
  }

  /** Latest first. */
  async list(club: ClubFacts, query: MailQuery): Promise<Page<Mail>> {
    const page = await findPage(query, (window) =>
      this.prisma.mail.findMany({
        where: { clubId: club.id, status: query.status },
        orderBy: [{ queuedAt: 'desc' }, { id: 'desc' }],
        ...window,
      }),
    );
    const resolve = await this.roster.resolver(club);
    const nameOf = await this.roster.names(
      page.items.flatMap(({ playerId }) => (playerId ? resolve(playerId) : [])),
    );
    return mapPage(page, ({ id, playerId, kind, status, problem, queuedAt, sentAt }) => ({
      id,
      playerId: playerId && resolve(playerId),
      name: playerId && nameOf(resolve(playerId)),
      kind: kind as MailKind,
      status: status as MailStatus,
      problem,
      queuedAt: showTime(queuedAt, club.timeZone),
      sentAt: sentAt && showTime(sentAt, club.timeZone),
    }));
  }

  async summary({ id: clubId }: Club): Promise<MailSummary> {
    const { mail } = this.prisma;
    const club = await this.prisma.club.findUniqueOrThrow({ where: { id: clubId } });
    const waiting = await mail.count({ where: { clubId, status: { in: ['waiting', 'sending'] } } });
    // With nothing to send there is no next try, and so no telling whether an old fault has gone.
    const pause = waiting > 0 ? this.account.pause : this.account.pauseInForce;
    return {
      enabled: this.settings.mail !== null,
      paused: pause?.failure.problem ?? null,
      dailyLimit: this.settings.mail ? dailyLimitOf(club, this.settings.mail, this.clock.now()) : 0,
      sentToday: await mail.count({ where: countedToday(clubId, this.clock.now()) }),
      waiting,
      failed: await mail.count({ where: { clubId, status: 'failed' } }),
    };
  }

  private obstacle(email: string | null, hasStopped: boolean): NotMailed['reason'] | null {
    if (!this.settings.mail) return 'mail-is-off';
    if (email === null) return 'no-email';
    return hasStopped ? 'stopped' : null;
  }
}
