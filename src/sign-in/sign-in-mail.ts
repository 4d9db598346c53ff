import { randomInt, randomUUID } from 'node:crypto';
import { Injectable, Logger } from '@nestjs/common';
import { hashOf, newSecret } from '../access/secrets.js';
import { SmtpAccount } from '../notifications/mail/smtp-account.js';
import type { Letter } from '../notifications/mail/smtp.js';
import type { SignIn } from '../platform/database/generated/client.js';
import { UnitOfWork, type Work } from '../platform/event-store/unit-of-work.js';
import { type JobContext, type JobKind, OnJob } from '../platform/jobs/job-kind.js';
import { JobRunner } from '../platform/jobs/job-runner.js';
import { type MailSettings, Settings } from '../platform/settings.js';
import { Clock } from '../platform/time/clock.js';
import { holdersOf } from './email-holders.js';
import { CODE_LASTS, fullMailLimit } from './limits.js';

/** Sign-ins belong to no club, so their writes queue under this name. */
export const SIGN_INS = { id: 'sign-ins' };

interface Request {
  readonly id: string;
  /** In lower case. */
  readonly email: string;
}

interface Secrets {
  readonly code: string;
  readonly link: string;
}

const SIGN_IN_MAIL: JobKind<Request> = {
  name: 'sign-in-mail',
  restorable: false,
  runsWith: ({ mail }) => mail !== null,
};

/**
 * Mails the code. Only this job looks at whether the email is known, so the route's answer and its
 * speed cannot tell. The secrets are made here too, so that they are never stored.
 */
@Injectable()
export class SignInMail {
  private readonly log = new Logger();

  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly jobs: JobRunner,
    private readonly account: SmtpAccount,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  send(work: Work, payload: Request): Promise<void> {
    return this.jobs.add(work, SIGN_IN_MAIL, [{ payload, lane: SIGN_INS.id }]);
  }

  @OnJob(SIGN_IN_MAIL)
  async run(request: Request, { tries, signal }: JobContext): Promise<Date | null> {
    const secrets = { code: String(randomInt(1_000_000)).padStart(6, '0'), link: newSecret() };
    const signIn = await this.unitOfWork.run(SIGN_INS, (work) => this.arm(work, request, secrets));
    if (!signIn) return null;
    const failure = await this.account.send(this.letter(signIn, request.email, secrets), signal);
    if (!failure || failure.kind === 'refused') return null;
    return new Date(this.clock.now().getTime() + Math.min(1000 * 2 ** tries, 60_000));
  }

  /** Lets the sign-in take these secrets. Null if no mail is to go. */
  private async arm(
    { transaction, sql }: Work,
    { id, email }: Request,
    { code, link }: Secrets,
  ): Promise<SignIn | null> {
    // Two replicas must not both take the hour's last place.
    await sql("SELECT pg_advisory_xact_lock(hashtext('sign-in mail'))::text");
    const now = this.clock.now();
    const signIn = await transaction.signIn.findFirst({
      where: { id, usedAt: null, at: { gt: new Date(now.getTime() - CODE_LASTS) } },
    });
    if (!signIn) return null;
    const playerIds = (await holdersOf(transaction, email)).map((player) => player.id);
    if (playerIds.length === 0 && !signIn.signsUp) return null;

    const limit = await fullMailLimit(transaction, signIn, now);
    if (limit === 'onServer' || limit === 'signUps')
      this.log.warn({ limit }, 'sign-in mail is over its hourly limit');
    if (limit) return null;
    return transaction.signIn.update({
      where: { id },
      data: { playerIds, codeHash: hashOf(code), linkHash: hashOf(link) },
    });
  }

  /** A stranger can cause this mail, so it holds no word of hers. */
  private letter({ id, signsUp }: SignIn, address: string, { code, link }: Secrets): Letter {
    const { publicUrl } = this.settings.mail as MailSettings;
    const purpose = signsUp ? 'start your club on' : 'sign in to';
    return {
      id: randomUUID(),
      to: { name: '', address },
      subject: `Your code to ${purpose} Headtable`,
      text: [
        `To ${purpose} Headtable, type this code where you asked for it:`,
        `Code: ${code}`,
        `Or open this link:\n${publicUrl}/#signIn=${id}&code=${link}`,
        'Either works once, within 15 minutes. Pass them on to nobody.\nIf you did not ask for this mail, ignore it.\n',
      ].join('\n\n'),
    };
  }
}
