import { Injectable } from '@nestjs/common';
import { hashOf, newSecret } from '../../access/secrets.js';
import { lockRosterShared } from '../../clubs/locks.js';
import type { Club, Prisma as Generated, Mail } from '../../platform/database/generated/client.js';
import { Prisma } from '../../platform/database/prisma.js';
import { UnitOfWork, type Work } from '../../platform/event-store/unit-of-work.js';
import { type JobContext, type JobKind, OnJob } from '../../platform/jobs/job-kind.js';
import { JobRunner } from '../../platform/jobs/job-runner.js';
import { type MailSettings, Settings } from '../../platform/settings.js';
import { Clock } from '../../platform/time/clock.js';
import { findPerson } from '../../players/person.js';
import { Composer, type Topic } from './composer.js';
import { type Failure, type Letter, deliver } from './smtp.js';
import { STOP_PATH } from './mail-stops.js';
import { addressed } from './wording.js';

const DAY = 86_400_000;
const LINK_LASTS = 30 * DAY;
const GIVE_UP_AFTER = 3 * DAY;
const LONGEST_PAUSE = 30 * 60_000;

const MAIL: JobKind<{ id: string }> = {
  name: 'mail',
  restorable: false,
  runsWith: ({ mail }) => mail !== null,
};

/** The mail that counts against a club's limit: what has gone, or is going, in the last 24 hours. */
export function countedToday(clubId: string, now: Date): Generated.MailWhereInput {
  return { clubId, sentAt: { gt: new Date(now.getTime() - DAY) } };
}

export function memberLink(publicUrl: string, secret: string): string {
  return `${publicUrl}/me#key=${secret}`;
}

/** Takes each mail from the outbox to the SMTP server. A club's mail goes one at a time. */
@Injectable()
export class MailSender {
  constructor(
    private readonly prisma: Prisma,
    private readonly unitOfWork: UnitOfWork,
    private readonly jobs: JobRunner,
    private readonly clock: Clock,
    private readonly composer: Composer,
    private readonly settings: Settings,
  ) {}

  send(work: Work, club: { id: string }, mails: readonly { id: string }[]): Promise<void> {
    const jobs = mails.map(({ id }) => ({ payload: { id }, key: id, lane: club.id }));
    return this.jobs.add(work, MAIL, jobs);
  }

  @OnJob(MAIL)
  async run({ id }: { id: string }, { tries, signal }: JobContext): Promise<Date | null> {
    const settings = this.settings.mail as MailSettings;
    const mail = await this.prisma.mail.findFirst({
      where: { id, status: { in: ['waiting', 'sending'] } },
      include: { club: true },
    });
    if (!mail) return null;

    const roomAt = await this.claim(mail, settings.dailyLimit);
    if (roomAt) {
      const problem = `The club has sent its ${settings.dailyLimit} mails for one day.`;
      return this.fail(mail, { problem, isFinal: false }, roomAt);
    }
    const letter = await this.write(settings, mail, mail.club);
    if (!letter) {
      await this.prisma.mail.deleteMany({ where: { id } });
      return null;
    }
    const failure = await deliver(settings, letter, signal);
    if (failure) {
      const pause = Math.min(1000 * 2 ** tries, LONGEST_PAUSE);
      return this.fail(mail, failure, new Date(this.clock.now().getTime() + pause));
    }
    await this.prisma.mail.updateMany({ where: { id }, data: { status: 'sent', problem: null } });
    return null;
  }

  /** Counts the mail against the club's limit, or gives the time when there will be room for it. */
  private claim({ id, clubId }: Mail, dailyLimit: number): Promise<Date | null> {
    return this.unitOfWork.run({ id: clubId }, async ({ transaction, sql }) => {
      // Two replicas must not both take the day's last place.
      await sql('SELECT pg_advisory_xact_lock(hashtext($1))::text', [`mail ${clubId}`]);
      const now = this.clock.now();
      const today = await transaction.mail.aggregate({
        where: { ...countedToday(clubId, now), id: { not: id } },
        _count: true,
        _min: { sentAt: true },
      });
      if (today._count >= dailyLimit) return new Date((today._min.sentAt ?? now).getTime() + DAY);
      await transaction.mail.updateMany({
        where: { id },
        data: { status: 'sending', sentAt: now },
      });
      return null;
    });
  }

  /** Null if she is no longer to have it. */
  private async write({ publicUrl }: MailSettings, mail: Mail, club: Club): Promise<Letter | null> {
    if (mail.playerId === null) return null;
    const { id, name, email } = await findPerson(this.prisma, club, mail.playerId);
    const stops = await this.prisma.mailStop.count({ where: { playerId: id, kind: mail.kind } });
    if (email === null || stops > 0) return null;

    const wording = await this.composer.compose(club, mail.topic as Topic, id);
    const secret = wording && (await this.makeKey(mail, club, id));
    if (!wording || !secret) return null;
    const stopLink = `${publicUrl}${STOP_PATH}/${mail.stopToken}`;
    return {
      id: mail.id,
      to: { name: name ?? '', address: email },
      subject: wording.subject,
      text: addressed(wording, { name, link: memberLink(publicUrl, secret), stopLink }),
      stopLink,
    };
  }

  /** The key has the mail's id, so that each try replaces the secret of the one before. */
  private makeKey({ id, kind, topic }: Mail, club: Club, playerId: string): Promise<string | null> {
    const secret = newSecret();
    return this.unitOfWork.run(club, async ({ transaction }) => {
      // Erasing her takes this lock too, and so has either removed the mail or will revoke the key.
      await lockRosterShared(transaction, club);
      if ((await transaction.mail.count({ where: { id } })) === 0) return null;

      const now = this.clock.now();
      const { nightId } = topic as { nightId?: string };
      const night = nightId ? await transaction.night.findUnique({ where: { id: nightId } }) : null;
      const from = Math.max(now.getTime(), night?.startsAt.getTime() ?? 0);
      const key = {
        hash: hashOf(secret),
        ...(kind === 'invitation'
          ? { label: 'Invitation by mail' }
          : { expiresAt: new Date(from + LINK_LASTS) }),
      };
      await transaction.key.deleteMany({ where: { clubId: club.id, expiresAt: { lt: now } } });
      await transaction.key.upsert({
        where: { id },
        create: { id, clubId: club.id, role: 'member', playerId, ...key },
        update: key,
      });
      return secret;
    });
  }

  /** Gives the time of the next try, if there is to be one. */
  private async fail(mail: Mail, { problem, isFinal }: Failure, next: Date): Promise<Date | null> {
    const isOver = isFinal || next.getTime() - mail.queuedAt.getTime() > GIVE_UP_AFTER;
    await this.unitOfWork.run({ id: mail.clubId }, async ({ transaction }) => {
      await transaction.mail.updateMany({
        where: { id: mail.id },
        data: { status: isOver ? 'failed' : 'waiting', problem, sentAt: null },
      });
      if (isOver) await transaction.key.deleteMany({ where: { id: mail.id } });
    });
    return isOver ? null : next;
  }
}
