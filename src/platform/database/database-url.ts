import pg from 'pg';
import { type ConnectionOptions, parse, toClientConfig } from 'pg-connection-string';
import type postgres from 'postgres';
import { SetupError } from '../settings.js';

const CONNECTIONS = 10;
const CONNECT_TIMEOUT_SECONDS = 5;

const SESSION_OPTIONS = [
  // Prisma's adapter sends and reads times without their offset.
  '-c TimeZone=UTC',
  '-c DateStyle=ISO',
  // Or a replica that vanished in mid-transaction would hold a night's lock for hours.
  '-c idle_in_transaction_session_timeout=2min',
];

/** DATABASE_URL, as settings for the two drivers. Left to themselves they would read it differently. */
export interface DatabaseUrl {
  /** For `pg`, which runs every query. */
  readonly pool: pg.PoolConfig;
  /** For `postgres`, which only listens. */
  readonly listener: postgres.Options<never>;
  readonly schema: string | null;
}

export function readDatabaseUrl(url: string): DatabaseUrl {
  const given = parse(withExplicitTlsMode(url));
  const config = toClientConfig(given);
  const seconds = count(given, 'connect_timeout') ?? CONNECT_TIMEOUT_SECONDS;
  // A client that never connects, to fill in what the URL leaves to PGHOST, PGPASSWORD and the rest.
  // It gets a copy of the TLS settings, because it hides their key.
  const copy = typeof config.ssl === 'object' ? { ssl: { ...config.ssl } } : {};
  const { host, port, user, password, database, ssl } = new pg.Client({ ...config, ...copy });
  const shared = { host, port, user, password, database, ssl: copy.ssl ? config.ssl : ssl };

  return {
    pool: {
      ...config,
      ...shared,
      options: [config.options ?? '', ...SESSION_OPTIONS].join(' ').trim(),
      max: count(given, 'connection_limit') ?? CONNECTIONS,
      connectionTimeoutMillis: seconds * 1000,
      keepAlive: true,
    },
    listener: {
      ...shared,
      ...(given.sslnegotiation === 'direct' && { sslnegotiation: 'direct' }),
      connection: config.options ? { options: config.options } : {},
      connect_timeout: seconds,
      max: 1,
      onnotice: () => undefined,
    },
    schema: typeof given.schema === 'string' && given.schema !== '' ? given.schema : null,
  };
}

/** `pg` takes these modes for verify-full, and says so in nine lines that would break the log. */
function withExplicitTlsMode(url: string): string {
  if (/[?&]uselibpqcompat=true(&|$)/.test(url)) return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/, 'verify-full');
}

function count(given: ConnectionOptions, name: string): number | undefined {
  const value = given[name];
  if (typeof value !== 'string' || value === '0') return undefined;
  if (/^[1-9]\d{0,3}$/.test(value)) return Number(value);
  throw new SetupError(`In DATABASE_URL, ${name} must be a whole number below 10000.`);
}
