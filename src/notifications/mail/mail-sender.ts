import { Injectable } from '@nestjs/common';
import { hashOf } from '../../access/secrets.js';
import type { Club, Mail } from '../../platform/database/generated/client.js';
import { Prisma, asJson } from '../../platform/database/prisma.js';
import { UnitOfWork, type Work } from '../../platform/event-store/unit-of-work.js';
import { type JobContext, type JobKind, OnJob } from '../../platform/jobs/job-kind.js';
import { JobRunner } from '../../platform/jobs/job-runner.js';
import { type MailSettings, Settings } from '../../platform/settings.js';
import { Clock } from '../../platform/time/clock.js';
import { type Person, findPerson } from '../../players/person.js';
import { stopsInForce } from '../../players/stopped-mail.js';
import { Composer, type Topic } from './composer.js';
import { type Hold, dailyLimitOf, holdForLimit, holdForRepeat } from './mail-limits.js';
import { MailLinks, memberLink } from './mail-links.js';
import { STOP_PATH } from './mail-stops.js';
import { type Pause, SmtpAccount } from './smtp-account.js';
import type { Failure } from './smtp-failures.js';
import type { Letter, Mailbox } from './smtp.js';
import { type Wording, addressed, stopsEveryKind } from './wording.js';

const MINUTE = 60_000;
const GIVE_UP_AFTER = 3 * 86_400_000;
const LONGEST_WAIT = 30 * MINUTE;

const MAIL: JobKind<{ id: string }> = {
  name: 'mail',
  restorable: false,
  runsWith: ({ mail }) => mail !== null,
};

type ClubMail = Mail & { readonly club: Club };

interface Draft {
  readonly reader: Person & { readonly email: string };
  readonly wording: Wording;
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
    private readonly links: MailLinks,
    private readonly account: SmtpAccount,
    private readonly settings: Settings,
  ) {}

  send(work: Work, club: { id: string }, mails: readonly { id: string }[]): Promise<void> {
    const jobs = mails.map(({ id }) => ({ payload: { id }, key: id, lane: club.id }));
    return this.jobs.add(work, MAIL, jobs);
  }

  @OnJob(MAIL)
  async run({ id }: { id: string }, { tries, signal }: JobContext): Promise<Date | null> {
    const mail = await this.prisma.mail.findFirst({
      where: { id, status: { in: ['waiting', 'sending'] } },
      include: { club: true },
    });
    if (!mail) return null;

    const pause = this.account.pauseInForce;
    if (pause) return this.sitOut(mail, pause);
    const overLimit = await this.claim(mail);
    if (overLimit) return this.keepUnlessOld(mail, overLimit);

    const draft = await this.draft(mail);
    if (!draft) return this.drop(mail);
    const digest = hashOf(draft.wording.subject + draft.wording.text);
    const repeat = await holdForRepeat(this.prisma, mail, digest, this.clock.now());
    if (repeat) return (await this.hasTwin(mail)) ? this.drop(mail) : this.keep(mail, repeat);

    const key = await this.links.make(mail, draft.reader);
    if (!key) return this.drop(mail);
    const failure = await this.account.send(await this.letter(mail, draft, key.secret), signal);
    if (failure) {
      if (!failure.mayHaveArrived) await this.links.withdraw(mail, key);
      return this.afterFailure(mail, failure, tries);
    }
    const sent = { status: 'sent', problem: null, digest };
    await this.prisma.mail.updateMany({ where: { id }, data: sent });
    return null;
  }

  /** Counts the mail against the club's limit, if there is room for it. */
  private claim(mail: ClubMail): Promise<Hold | null> {
    const { id, clubId } = mail;
    const dailyLimit = dailyLimitOf(
      mail.club,
      this.settings.mail as MailSettings,
      this.clock.now(),
    );
    return this.unitOfWork.run({ id: clubId }, async ({ transaction, sql }) => {
      // Two replicas must not both take the day's last place.
      await sql('SELECT pg_advisory_xact_lock(hashtext($1))::text', [`mail ${clubId}`]);
      const now = this.clock.now();
      const hold = await holdForLimit(transaction, mail, dailyLimit, now);
      const data = { status: 'sending', sentAt: now };
      if (!hold) await transaction.mail.updateMany({ where: { id }, data });
      return hold;
    });
  }

  /** Null if she is no longer to have it. */
  private async draft({ club, playerId, kind, topic }: ClubMail): Promise<Draft | null> {
    if (playerId === null) return null;
    const reader = await findPerson(this.prisma, club, playerId);
    const { id, email } = reader;
    const stops = await stopsInForce(this.prisma, [reader]);
    if (email === null || stops.some((stop) => stop.kind === kind)) return null;
    const wording = await this.composer.compose(club, topic as Topic, id);
    return wording && { reader: { ...reader, email }, wording };
  }

  private async letter(mail: Mail, { reader, wording }: Draft, secret: string): Promise<Letter> {
    const { publicUrl } = this.settings.mail as MailSettings;
    const organisers = await this.prisma.player.findMany({
      where: { clubId: mail.clubId, organiser: true, mergedInto: null, email: { not: null } },
      orderBy: [{ name: 'asc' }, { id: 'asc' }],
    });
    const stopLink = `${publicUrl}${STOP_PATH}/${mail.stopToken}`;
    return {
      id: mail.id,
      to: mailboxOf(reader),
      replyTo: organisers.map(mailboxOf),
      subject: wording.subject,
      text: addressed(wording, {
        name: reader.name,
        link: memberLink(publicUrl, secret),
        stop: { link: stopLink, isForAll: stopsEveryKind(mail.kind) },
      }),
      stopLink,
    };
  }

  /** Whether the same mail was queued again while this one was in hand. */
  private async hasTwin({ playerId, topic }: Mail): Promise<boolean> {
    const where = { playerId, status: 'waiting', topic: { equals: asJson(topic as Topic) } };
    return (await this.prisma.mail.count({ where })) > 0;
  }

  private afterFailure(
    mail: Mail,
    { kind, problem }: Failure,
    tries: number,
  ): Promise<Date | null> {
    if (kind === 'refused') return this.giveUp(mail, problem);
    const { pause } = this.account;
    if (kind === 'blocked' && pause) return this.sitOut(mail, pause);
    const until = this.inMs(Math.min(1000 * 2 ** tries, LONGEST_WAIT));
    return this.keepUnlessOld(mail, { problem, until });
  }

  /**
   * A restart ends a pause, so a long one is waited out a minute at a time. A mail that met
   * the fault comes back after the others, in case it is that one which the server objects to.
   */
  private sitOut(mail: Mail, { failure, failedIds, until }: Pause): Promise<Date> {
    const end = until.getTime() + (failedIds.includes(mail.id) ? 1000 : 0);
    const next = new Date(Math.min(end, this.inMs(MINUTE).getTime()));
    return this.keep(mail, { problem: failure.problem, until: next });
  }

  private keepUnlessOld(mail: Mail, hold: Hold): Promise<Date | null> {
    const isOld = hold.until.getTime() - mail.queuedAt.getTime() > GIVE_UP_AFTER;
    return isOld ? this.giveUp(mail, hold.problem) : this.keep(mail, hold);
  }

  private async keep({ id }: Mail, { problem, until }: Hold): Promise<Date> {
    const data = { status: 'waiting', problem, sentAt: null };
    await this.prisma.mail.updateMany({ where: { id }, data });
    return until;
  }

  private async giveUp({ id }: Mail, problem: string): Promise<null> {
    const data = { status: 'failed', problem, sentAt: null };
    await this.prisma.mail.updateMany({ where: { id }, data });
    return null;
  }

  private async drop({ id }: Mail): Promise<null> {
    await this.prisma.mail.deleteMany({ where: { id } });
    return null;
  }

  private inMs(ms: number): Date {
    return new Date(this.clock.now().getTime() + ms);
  }
}

function mailboxOf({ name, email }: Pick<Person, 'name' | 'email'>): Mailbox {
  return { name: name ?? '', address: email ?? '' };
}
