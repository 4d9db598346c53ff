import { Socket } from 'node:net';
import { createTransport } from 'nodemailer';
import { isLoopback } from '../../platform/http/addresses.js';
import type { MailSettings } from '../../platform/settings.js';
import { type Failure, type SmtpError, failureOf } from './smtp-failures.js';

/** A parameter of the same name in the SMTP URL overrides each. */
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

export interface Mailbox {
  readonly name: string;
  readonly address: string;
}

export interface Letter {
  /** The same on every try, so that a mailbox which gets it twice can tell. */
  readonly id: string;
  readonly to: Mailbox;
  readonly replyTo?: Mailbox[];
  readonly subject: string;
  readonly text: string;
  /** Left out of a mail that cannot be stopped. */
  readonly stopLink?: string;
}

/** Hands one mail to the SMTP server. Null means that it was accepted. */
export async function deliver(
  { smtpUrl, from, publicUrl }: MailSettings,
  { id, stopLink, ...message }: Letter,
  signal?: AbortSignal,
): Promise<Failure | null> {
  // Nodemailer only half closes its own socket, so a server that hangs would keep this process alive.
  const socket = new Socket().on('error', () => undefined);
  try {
    const options = { url: smtpUrl, socket, requireTLS: needsTls(smtpUrl), ...TIMEOUTS };
    await createTransport(options).sendMail({
      ...message,
      from,
      signal,
      messageId: `<${id}@${new URL(publicUrl).hostname}>`,
      headers: { 'Auto-Submitted': 'auto-generated', ...(stopLink && unsubscribing(stopLink)) },
    });
    return null;
  } catch (error) {
    socket.destroy();
    // Being cut short by this server's own stop is not the SMTP server's failure.
    signal?.throwIfAborted();
    return failureOf(error as SmtpError);
  }
}

/** Whether a password would otherwise cross a network in clear (RFC 8314). */
export function needsTls(smtpUrl: string): boolean {
  return new URL(smtpUrl).password !== '' && !isLoopback(smtpUrl);
}

/** RFC 8058. A prepared header is not folded, which would break some DKIM signatures. */
function unsubscribing(stopLink: string): object {
  return {
    'List-Unsubscribe': { prepared: true, value: `<${stopLink}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
}
