import type { AddressInfo } from 'node:net';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { eventually } from './eventually.js';

export const PUBLIC_URL = 'https://dice.example.org';

/** A real SMTP server on loopback, which can be told to refuse, hang or go away. */
export class Mailbox {
  readonly received = [];
  /** By address: the SMTP code to refuse it with. */
  readonly refusals = new Map<string, number>();
  hangs = false;
  connections = 0;
  private port = 0;
  private smtp: SMTPServer;

  /** After `close`, it opens on the same port again. */
  async open() {
    this.smtp = new SMTPServer({
      authOptional: true,
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 10,
      onConnect: (_, accept) => {
        this.connections++;
        if (!this.hangs) accept();
      },
      onRcptTo: ({ address }, _, done) => {
        const responseCode = this.refusals.get(address);
        done(responseCode && Object.assign(new Error('No such mailbox'), { responseCode }));
      },
      onData: (stream, { envelope }, done) => {
        void stream.toArray().then(async (chunks) => {
          const mail = await PostalMime.parse(Buffer.concat(chunks));
          const [link, key] = /\S+\/me#key=(\S+)/.exec(mail.text);
          const header = (name) => mail.headers.find((each) => each.key === name)?.value;
          const recipients = envelope.rcptTo.map(({ address }) => address);
          this.received.push({ ...mail, recipients, link, key, header });
          done();
        });
      },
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
