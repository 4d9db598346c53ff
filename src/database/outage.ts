const NETWORK_CODES =
  /^(ECONN\w+|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|ENOENT)$/;
/** Postgres's classes for lost connections, lack of resources and shutdowns. */
const POSTGRES_CODES = /^(08|53|57P)/;
const PRISMA_CODES = /^P(1001|1002|1008|1017|2024|2028|2037)$/;
/** The driver gives these no code. */
const DRIVER_MESSAGES =
  /Connection terminated|timeout exceeded when trying to connect|not queryable|the database system is|terminating connection/i;

/** Tells a database that is away, and worth retrying, from a fault in a query. */
export function isOutage(error: unknown): boolean {
  if (!(typeof error === 'object' && error !== null)) return false;
  const { code, message, cause } = error as { code?: unknown; message?: unknown; cause?: unknown };
  return (
    [NETWORK_CODES, POSTGRES_CODES, PRISMA_CODES].some((codes) => codes.test(String(code))) ||
    DRIVER_MESSAGES.test(String(message)) ||
    isOutage(cause)
  );
}
