import type { AddressInfo } from 'node:net';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { eventually } from './eventually.js';

export const PUBLIC_URL = 'https://dice.example.org';

function refusal(reply?: string) {
  return reply && Object.assign(new Error(reply.slice(4)), { responseCode: parseInt(reply) });
}

/** A real SMTP server on loopback, which can be told to refuse, hang or go away. */
export class Mailbox {
  readonly received = [];
  /** By recipient: the reply to refuse her with, such as "550 No such mailbox". */
  readonly refusals = new Map<string, string>();
  /** The reply that every mail gets at one step. */
  refusesAt: { greeting?: string; sender?: string; data?: string } = {};
  hangs = false;
  /** It keeps each mail, and hangs up without saying so. */
  hangsUp = false;
  connections = 0;
  password = 'right';
  readonly logins: { password: string; secure: boolean }[] = [];
  port = 0;
  private smtp: SMTPServer;

  /** `options` are those of `SMTPServer`. */
  constructor(private readonly options = {}) {}

  /** After `close`, it opens on the same port again. */
  async open() {
    this.smtp = new SMTPServer({
      logger: false,
      authOptional: true,
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 10,
      onConnect: (_, accept) => {
        this.connections++;
        if (!this.hangs) accept(refusal(this.refusesAt.greeting));
      },
      onAuth: ({ username, password }, { secure }, done) => {
        this.logins.push({ password, secure });
        done(password === this.password ? null : refusal('535 Bad password'), { user: username });
      },
      onMailFrom: (_, __, done) => done(refusal(this.refusesAt.sender)),
      onRcptTo: ({ address }, _, done) => done(refusal(this.refusals.get(address))),
      onData: (stream, { envelope }, done) => {
        void stream.toArray().then(async (chunks) => {
          if (this.refusesAt.data) return done(refusal(this.refusesAt.data));
          const raw = Buffer.concat(chunks).toString();
          const mail = await PostalMime.parse(raw);
          const [link, key] = /\S+\/me#key=(\S+)/.exec(mail.text) ?? [];
          const header = (name) => mail.headers.find((each) => each.key === name)?.value;
          const recipients = envelope.rcptTo.map(({ address }) => address);
          this.received.push({ ...mail, raw, recipients, link, key, header });
          if (!this.hangsUp) return done();
          for (const connection of this.smtp.connections) connection.close();
        });
      },
      ...this.options,
    });
    // A sender that gives up on a hanging server resets its connection.
    this.smtp.on('error', () => undefined);
    await new Promise<void>((listening) => this.smtp.listen(this.port, '127.0.0.1', listening));
    this.port = (this.smtp.server.address() as AddressInfo).port;
    return this;
  }

  close() {
    return new Promise<void>((closed) => this.smtp.close(closed));
  }

  /** The settings of a server that sends its mail here. */
  env(publicUrl = PUBLIC_URL, query = '') {
    return {
      HEADTABLE_SMTP_URL: `smtp://127.0.0.1:${this.port}${query}`,
      HEADTABLE_MAIL_FROM: 'Dice <dice@example.org>',
      HEADTABLE_PUBLIC_URL: publicUrl,
    };
  }

  to(address: string) {
    return this.received.filter(({ recipients }) => recipients.includes(address));
  }

  /** Waits for a mail to this address whose subject matches, and gives the latest. */
  next(address: string, subject: RegExp) {
    return eventually(() => {
      const mail = this.to(address).findLast((each) => subject.test(each.subject));
      if (!mail)
        throw new Error(`${address} has only: ${this.to(address).map((each) => each.subject)}`);
      return mail;
    });
  }
}
