import { isIP } from 'node:net';
import { isEmail } from 'class-validator';

/** Something the operator must put right. The command line shows its message and nothing else. */
export class SetupError extends Error {}

const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;
const MAIL_NEEDS = ['HEADTABLE_SMTP_URL', 'HEADTABLE_MAIL_FROM', 'HEADTABLE_PUBLIC_URL'];

export interface MailSettings {
  readonly smtpUrl: string;
  readonly from: string;
  readonly publicUrl: string;
  /** For one club, in any 24 hours. */
  readonly dailyLimit: number;
}

/** A class, so that Nest can inject it. */
export abstract class Settings {
  abstract readonly port: number;
  abstract readonly host: string;
  abstract readonly databaseUrl: string | null;
  /** How long a Postgres server may leave a query unanswered. */
  abstract readonly databaseTimeoutMs: number;
  /** Null keeps the embedded database in memory. */
  abstract readonly dataDir: string | null;
  /** Null keeps the embedded database's backups beside it, and takes none of a Postgres server. */
  abstract readonly backupDir: string | null;
  /** 0 takes none. */
  abstract readonly backupsKept: number;
  abstract readonly adminKey: string | null;
  abstract readonly heartbeatMs: number;
  abstract readonly maxFeeds: number;
  /** Requests a second for one key. 0 is no limit. */
  abstract readonly rateLimit: number;
  /** The same for one address's requests without a valid key. */
  abstract readonly keylessRateLimit: number;
  /** Whose X-Forwarded headers are believed: everyone's, nobody's, or those of some networks. */
  abstract readonly trustProxy: boolean | string[];
  /** Where members reach the server, without a slash at the end. */
  abstract readonly publicUrl: string | null;
  /** Set by the Dockerfile. */
  abstract readonly inContainer: boolean;
  /** Null if no mail is sent. */
  abstract readonly mail: MailSettings | null;
  /** Lets anyone with an email start a club. */
  abstract readonly signUpIsOpen: boolean;
  /** Lets webhooks go to loopback, private and link-local addresses. */
  abstract readonly webhooksAllowPrivate: boolean;
  abstract readonly logLevel: (typeof LOG_LEVELS)[number];
}

type Environment = Readonly<Record<string, string | undefined>>;

export function readSettings(env: Environment): Settings {
  const text = (name: string): string | null => env[name]?.trim() || null;

  const whole = (name: string, min: number, max: number): number | null => {
    const value = text(name);
    if (value === null) return null;
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw wrong(name, `a whole number from ${min} to ${max}`, value);
  };

  const flag = (name: string): boolean => {
    const value = text(name) ?? 'false';
    if (value === 'true' || value === 'false') return value === 'true';
    throw wrong(name, 'true or false', value);
  };

  const rateLimit = whole('HEADTABLE_RATE_LIMIT', 0, 1_000_000_000) ?? 2000;
  const keylessRateLimit =
    whole('HEADTABLE_KEYLESS_RATE_LIMIT', 0, 1_000_000_000) ?? Math.min(rateLimit, 1000);

  const publicUrl = readPublicUrl(text('HEADTABLE_PUBLIC_URL'));
  const smtpUrl = readSmtpUrl(text('HEADTABLE_SMTP_URL'));
  const from = readSender(text('HEADTABLE_MAIL_FROM'));
  // The public address has other uses, and may be set alone.
  const missing = MAIL_NEEDS.filter((name) => text(name) === null);
  if ((smtpUrl ?? from) !== null && missing.length > 0)
    throw new SetupError(
      `Mail also needs ${missing.join(' and ')}. To send none, unset HEADTABLE_SMTP_URL and HEADTABLE_MAIL_FROM.`,
    );
  const dailyLimit = whole('HEADTABLE_MAIL_DAILY_LIMIT', 1, 1_000_000) ?? 1000;

  return {
    port: whole('PORT', 0, 65_535) ?? 3000,
    host: text('HOST') ?? '127.0.0.1',
    databaseUrl: readDatabaseUrl(text('DATABASE_URL')),
    databaseTimeoutMs: whole('HEADTABLE_DATABASE_TIMEOUT_MS', 100, 3_600_000) ?? 20_000,
    dataDir: text('HEADTABLE_DATA_DIR') ?? './headtable-data',
    backupDir: text('HEADTABLE_BACKUP_DIR'),
    backupsKept: whole('HEADTABLE_BACKUPS_KEPT', 0, 10_000) ?? 14,
    adminKey: readAdminKey(text('HEADTABLE_ADMIN_KEY')),
    heartbeatMs: whole('HEADTABLE_HEARTBEAT_MS', 50, 300_000) ?? 15_000,
    maxFeeds: whole('HEADTABLE_MAX_FEEDS', 1, 1_000_000) ?? 5000,
    rateLimit,
    keylessRateLimit: rateLimit === 0 ? 0 : keylessRateLimit,
    trustProxy: readProxies(text('HEADTABLE_TRUST_PROXY') ?? 'false'),
    publicUrl,
    inContainer: flag('HEADTABLE_IN_CONTAINER'),
    mail: smtpUrl && from && publicUrl ? { smtpUrl, from, publicUrl, dailyLimit } : null,
    signUpIsOpen: readSignUp(text('HEADTABLE_SIGN_UP') ?? 'closed'),
    webhooksAllowPrivate: flag('HEADTABLE_WEBHOOKS_ALLOW_PRIVATE'),
    logLevel: readLogLevel(text('HEADTABLE_LOG_LEVEL') ?? 'info'),
  };
}

function wrong(name: string, expected: string, value: string): SetupError {
  return new SetupError(`${name} must be ${expected}, not ${JSON.stringify(value)}.`);
}

function readDatabaseUrl(url: string | null): string | null {
  if (url === null) return null;
  // With a socket's folder in `?host=`, there is no host after the user.
  if (/^postgres(ql)?:\/\//.test(url) && URL.canParse(url.replace('@/', '@socket/'))) return url;
  throw new SetupError('DATABASE_URL must look like postgres://user:password@host:5432/name.');
}

function readPublicUrl(url: string | null): string | null {
  if (url === null) return null;
  // The pages find their files and the API at the root of their host.
  if (/^https?:\/\/[^/?#@]+\/*$/.test(url) && URL.canParse(url)) return new URL(url).origin;
  throw wrong(
    'HEADTABLE_PUBLIC_URL',
    'an address with no path, like https://dice.example.org',
    url,
  );
}

function readSmtpUrl(url: string | null): string | null {
  if (url === null || (/^smtps?:\/\/./.test(url) && URL.canParse(url))) return url;
  throw new SetupError('HEADTABLE_SMTP_URL must look like smtps://user:password@host:465.');
}

function readSender(from: string | null): string | null {
  if (from === null || isEmail(from, { allow_display_name: true, require_tld: false })) return from;
  throw wrong('HEADTABLE_MAIL_FROM', 'an address like Dice Club <dice@example.org>', from);
}

function readSignUp(value: string): boolean {
  if (value === 'open' || value === 'closed') return value === 'open';
  throw wrong('HEADTABLE_SIGN_UP', 'open or closed', value);
}

function readAdminKey(key: string | null): string | null {
  if (key === null || /^[\x21-\x7e]+$/.test(key)) return key;
  throw new SetupError(
    'HEADTABLE_ADMIN_KEY travels in a header, so it must be ASCII without spaces.',
  );
}

function readProxies(value: string): Settings['trustProxy'] {
  if (value === 'true' || value === 'false') return value === 'true';
  const networks = value.split(',').map((network) => network.trim());
  if (networks.every(isNetwork)) return networks;
  throw wrong(
    'HEADTABLE_TRUST_PROXY',
    'true, false, or a list of addresses and ranges like loopback,10.0.0.0/8',
    value,
  );
}

function isNetwork(network: string): boolean {
  if (network === 'loopback') return true;
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(network) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

function readLogLevel(value: string): Settings['logLevel'] {
  const level = LOG_LEVELS.find((known) => known === value);
  if (!level) throw wrong('HEADTABLE_LOG_LEVEL', `one of ${LOG_LEVELS.join(', ')}`, value);
  return level;
}
