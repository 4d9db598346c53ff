import { Socket } from 'node:net';
import { createTransport } from 'nodemailer';
import type { MailSettings } from '../../platform/settings.js';

/** A parameter of the same name in the SMTP URL overrides each. */
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

export interface Letter {
  /** The same on every try, so that a mailbox which gets it twice can tell. */
  readonly id: string;
  readonly to: { readonly name: string; readonly address: string };
  readonly subject: string;
  readonly text: string;
  readonly stopLink: string;
}

export interface Failure {
  /** For the organiser, so it does not name the operator's servers. */
  readonly problem: string;
  /** Sending the same again would not help. */
  readonly isFinal: boolean;
}

/** Hands one mail to the SMTP server. Null means that it was accepted. */
export async function deliver(
  { smtpUrl, from, publicUrl }: MailSettings,
  { id, to, subject, text, stopLink }: Letter,
  signal: AbortSignal,
): Promise<Failure | null> {
  // With a socket of our own, a server that hangs cannot keep this process from stopping.
  const socket = new Socket();
  const hangUp = (): void => void socket.destroy(new Error('The server is stopping.'));
  socket.on('error', () => undefined);
  signal.addEventListener('abort', hangUp);
  try {
    await createTransport({ url: smtpUrl, socket, ...TIMEOUTS }).sendMail({
      from,
      to,
      subject,
      text,
      messageId: `<${id}@${new URL(publicUrl).hostname}>`,
      list: { unsubscribe: stopLink },
      headers: {
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        'Auto-Submitted': 'auto-generated',
      },
    });
    return null;
  } catch (error) {
    return failureOf(error as SmtpError);
  } finally {
    signal.removeEventListener('abort', hangUp);
  }
}

interface SmtpError {
  readonly code?: string;
  readonly responseCode?: number;
  readonly response?: string;
}

function failureOf({ code, responseCode, response = '' }: SmtpError): Failure {
  if (code === 'EAUTH') {
    const problem = 'The mail server refused to let Headtable sign in. Tell whoever runs it.';
    return { problem, isFinal: false };
  }
  if (responseCode !== undefined) {
    const reply = response.replace(/\p{Cc}+/gu, ' ').slice(0, 300);
    return { problem: `The mail server refused it: ${reply}`, isFinal: responseCode >= 500 };
  }
  const what = code === 'ETIMEDOUT' ? 'did not answer in time' : 'could not be reached';
  return { problem: `The mail server ${what} (${code ?? 'no reason given'}).`, isFinal: false };
}
