import { Unanswered, failureOf } from './errors.js';
import { ROUTES } from './generated/routes.js';
import { serverClock } from './server-clock.js';

export interface Connection {
  /** Where the server is, without `/v1`. */
  readonly url: string;
  /** Leave it out to read a public club. */
  readonly key?: string | null;
  /** How long to wait for an answer: 15 seconds by default. Uploads have no limit. */
  readonly timeoutMs?: number;
  /** Sent with every request. */
  readonly headers?: Readonly<Record<string, string>>;
  readonly fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

export type OperationName = keyof typeof ROUTES;
export type Values = Readonly<
  Partial<Record<string, string | number | boolean | readonly string[]>>
>;

/** Gives the response to a request that succeeded. */
export async function open(
  connection: Connection,
  operation: OperationName,
  values: Values,
  { body, signal }: { body?: unknown; signal?: AbortSignal },
): Promise<Response> {
  const address = connection.url.replace(/\/$/, '') + pathOf(operation, values);
  const isJson = body !== undefined && !(body instanceof Blob);
  const askedAt = Date.now();
  const response = await orUnanswered(() =>
    (connection.fetch ?? fetch)(address, {
      method: ROUTES[operation][0],
      headers: {
        ...connection.headers,
        ...(connection.key && { authorization: `Bearer ${connection.key}` }),
        ...(isJson && { 'content-type': 'application/json' }),
      },
      body: isJson ? JSON.stringify(body) : body,
      signal,
    }),
  );
  if (!response.ok) throw await orUnanswered(() => failureOf(response));
  serverClock(connection).learn(response, askedAt);
  return response;
}

/** Gives the JSON of the answer, nothing for a 204, and the Response itself for a file. */
export async function call(
  connection: Connection,
  operation: OperationName,
  values: Values,
  body?: unknown,
): Promise<unknown> {
  const limit = new AbortController();
  const giveUp = (): void => {
    if (!(body instanceof Blob)) limit.abort();
  };
  const timer = setTimeout(giveUp, connection.timeoutMs ?? 15_000);
  try {
    const response = await open(connection, operation, values, { body, signal: limit.signal });
    if (response.status === 204) return undefined;
    if (ROUTES[operation][3] === 'file') return response;
    return await orUnanswered<unknown>(() => response.json());
  } finally {
    clearTimeout(timer);
  }
}

function pathOf(operation: OperationName, values: Values): string {
  const [, template, queryNames] = ROUTES[operation];
  const path = template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name];
    if (value === undefined) throw new TypeError(`${operation} needs a ${name}.`);
    return encodeURIComponent(String(value));
  });
  const query = new URLSearchParams();
  for (const name of queryNames) {
    for (const value of [values[name] ?? []].flat()) query.append(name, String(value));
  }
  return query.toString() === '' ? path : `${path}?${query.toString()}`;
}

async function orUnanswered<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    throw new Unanswered('The server cannot be reached.', { cause });
  }
}
