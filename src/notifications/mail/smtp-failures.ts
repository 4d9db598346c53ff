/** What Nodemailer adds to an error. */
export interface SmtpError {
  readonly message: string;
  readonly code?: string;
  /** That of the socket or of TLS, such as ECONNREFUSED. */
  readonly originalCode?: string;
  readonly timeoutType?: string;
  readonly command?: string;
  readonly responseCode?: number;
  readonly response?: string;
}

export interface Failure {
  /**
   * `refused` and `deferred` concern this mail alone, for good and for now.
   * `blocked` is a fault of the account or the connection, which any other mail would meet too.
   */
  readonly kind: 'refused' | 'deferred' | 'blocked';
  /** For organisers. */
  readonly problem: string;
  /** For the operator: Nodemailer's own words, which may name her servers. */
  readonly cause: string;
  /** The connection broke off without an answer, so the server may have taken the mail. */
  readonly mayHaveArrived: boolean;
}

/** The server is closing (RFC 5321), or wants TLS or a login (RFC 3207 and 4954). */
const ACCOUNT_REPLY_CODES = [421, 530, 534, 535, 538];
/** RFC 3463: the sender's address, a mail system that is full or closed, and congestion. */
const ACCOUNT_STATUS = /^\d{3}[ -][45]\.(1\.[78]|3\.[12]|4\.5)\b/;
/** RFC 3463: the recipient's address or mailbox, a message that is too big, and its content. */
const MAIL_STATUS = /^\d{3}[ -][45]\.(1\.\d+|2\.[1-4]|3\.4|6\.\d+)\b/;
/** Servers give one code, 5.7.1 or none, for barring a recipient and for barring the sender. */
const ACCOUNT_WORDS =
  /\brelay(ing)? (access |is )?(denied|not)|(unable|not permitted) to relay|sender (address|identity)|SendAsDenied|client host|authenticat|(daily|hourly|sending|submission|rate) ?(\w+ )?(quota|limit)|throttl/i;
const ADDRESS = /[^\s<>]+@[^\s<>]+/g;

export function failureOf(error: SmtpError): Failure {
  const { message, responseCode = 500, response } = error;
  const reply = response?.replace(/\p{Cc}+/gu, ' ').slice(0, 300);
  if (concernsOneMail(error)) {
    const problem = `The mail server refused it: ${reply ?? message}`;
    const kind = responseCode >= 500 ? 'refused' : 'deferred';
    return { kind, problem, cause: message, mayHaveArrived: false };
  }
  // Every club is shown this, and the reply may quote one club's member.
  const detail = reply?.replace(ADDRESS, '…') ?? error.originalCode ?? error.code ?? message;
  return {
    kind: 'blocked',
    problem: `The mail server ${faultOf(error)} (${detail}).`,
    cause: message,
    mayHaveArrived: response === undefined && brokeOff(error),
  };
}

function concernsOneMail({ code, command, responseCode = 0, response = '' }: SmtpError): boolean {
  if (code !== 'EENVELOPE' && code !== 'EMESSAGE') return false;
  if (code === 'EENVELOPE' && command === 'MAIL FROM') return false;
  if (ACCOUNT_REPLY_CODES.includes(responseCode) || ACCOUNT_STATUS.test(response)) return false;
  return MAIL_STATUS.test(response) || !ACCOUNT_WORDS.test(response.replace(ADDRESS, ''));
}

function faultOf({ code, command, message, response }: SmtpError): string {
  if (code === 'EAUTH') return 'refused the user name or password';
  if (command === 'STARTTLS' && response) return 'offers no encryption, which is required';
  if (response) return command === 'CONN' ? 'turned the connection away' : 'takes no mail from us';
  if (/certificate/i.test(message)) return 'has a certificate that cannot be trusted';
  if (code === 'ETLS' || /\bSSL\b/.test(message)) return 'could not set up encryption';
  return code === 'ETIMEDOUT' ? 'did not answer in time' : 'could not be reached';
}

function brokeOff({ code, originalCode, timeoutType }: SmtpError): boolean {
  const wasCut = ['ECONNRESET', 'EPIPE', 'ETIMEDOUT'].includes(originalCode ?? '');
  return wasCut || code === 'ECONNECTION' || timeoutType === 'SOCKET_TIMEOUT';
}
