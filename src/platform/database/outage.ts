const NETWORK_CODES =
  /^(ECONN\w+|CONNECT(ION)?_\w+|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|ENOENT)$/;
/**
 * Lost connections, lack of resources, shutdowns, a server that has become a standby, the timeouts
 * that an operator can set, and a transaction that Postgres gave up for another's sake.
 */
const POSTGRES_CODES = /^(08|53|57P|25006|25P0[34]|57014|55P03|40001|40P01)/;
const PRISMA_CODES = /^P(1001|1002|1008|1017|2024|2028|2034|2037)$/;
/** In a raw query, this is all that Prisma keeps of a socket's error. */
const ADAPTER_KINDS = /^(ConnectionClosed|DatabaseNotReachable|SocketTimeout)$/;
/** The driver gives these no code. */
const DRIVER_MESSAGES =
  /Connection terminated|timeout exceeded when trying to connect|not queryable|the database system is|terminating connection/i;

/** Headtable's own finding that the database is unfit just now. */
export class Outage extends Error {}

/** Prisma wraps the driver's error in up to three of its own. */
interface Layers {
  readonly code?: unknown;
  readonly originalCode?: unknown;
  readonly kind?: unknown;
  readonly message?: unknown;
  readonly cause?: unknown;
  readonly meta?: { readonly driverAdapterError?: unknown };
}

/** Tells a database that is away, and worth retrying, from a fault in a query. */
export function isOutage(error: unknown): boolean {
  if (!(typeof error === 'object' && error !== null)) return false;
  const { code, originalCode, kind, message, cause, meta } = error as Layers;
  const codes = [NETWORK_CODES, POSTGRES_CODES, PRISMA_CODES];
  return (
    error instanceof Outage ||
    codes.some((known) => known.test(String(originalCode ?? code))) ||
    ADAPTER_KINDS.test(String(kind)) ||
    DRIVER_MESSAGES.test(String(message)) ||
    isOutage(cause ?? meta?.driverAdapterError)
  );
}
