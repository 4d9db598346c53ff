const NETWORK_CODES =
  /^(ECONN\w+|CONNECT(ION)?_\w+|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|ENOENT)$/;
/** Lost connections, lack of resources, shutdowns, and a server that has become a standby. */
const POSTGRES_CODES = /^(08|53|57P|25006|25P03)/;
const PRISMA_CODES = /^P(1001|1002|1008|1017|2024|2028|2037)$/;
/** The driver gives these no code. */
const DRIVER_MESSAGES =
  /Connection terminated|timeout exceeded when trying to connect|not queryable|the database system is|terminating connection/i;

/** Prisma wraps the driver's error in up to three of its own. */
interface Layers {
  readonly code?: unknown;
  readonly originalCode?: unknown;
  readonly message?: unknown;
  readonly cause?: unknown;
  readonly meta?: { readonly driverAdapterError?: unknown };
}

/** Tells a database that is away, and worth retrying, from a fault in a query. */
export function isOutage(error: unknown): boolean {
  if (!(typeof error === 'object' && error !== null)) return false;
  const { code, originalCode, message, cause, meta } = error as Layers;
  const codes = [NETWORK_CODES, POSTGRES_CODES, PRISMA_CODES];
  return (
    codes.some((known) => known.test(String(originalCode ?? code))) ||
    DRIVER_MESSAGES.test(String(message)) ||
    isOutage(cause ?? meta?.driverAdapterError)
  );
}
