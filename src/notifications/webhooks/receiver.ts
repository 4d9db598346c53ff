import { type LookupAddress, lookup } from 'node:dns';
import { Agent as HttpAgent, request as overHttp } from 'node:http';
import { Agent as HttpsAgent, request as overHttps } from 'node:https';
import { type LookupFunction, isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** Standard Webhooks recommends 15 to 30. */
const ANSWER_SECONDS = 20;
const LOOKUP_MS = 3000;
/** A connection is kept for less time than any common server keeps its own end. */
const IDLE_MS = 1000;

/** False for loopback, private, link-local and every other range that is not the open Internet. */
export function isPublicAddress(address: string): boolean {
  return ipaddr.process(address).range() === 'unicast';
}

class PrivateAddress extends Error {
  constructor() {
    super(
      'It leads to a loopback, private or link-local address, which this server does not call.',
    );
  }
}

/** The addresses that are checked are the ones connected to, so a name cannot change in between. */
const lookUpPublic: LookupFunction = (hostname, options, done) => {
  lookup(hostname, { ...options, all: true }, (error, found: LookupAddress[] | undefined) => {
    const [first] = found ?? [];
    if (error || !found || !first) done(error, '');
    else if (!found.every(({ address }) => isPublicAddress(address)))
      done(new PrivateAddress(), '');
    else if (options.all) done(null, found);
    else done(null, first.address, first.family);
  });
};

function agentsFor(lookup?: LookupFunction): { http: HttpAgent; https: HttpsAgent } {
  const options = { keepAlive: true, timeout: IDLE_MS, lookup };
  return { http: new HttpAgent(options), https: new HttpsAgent(options) };
}

const [TO_ANY_ADDRESS, TO_PUBLIC_ADDRESSES] = [agentsFor(), agentsFor(lookUpPublic)];

function hostOf(url: string): string {
  return new URL(url).hostname.replace(/^\[|\]$/g, '');
}

/** Why the address is refused, or null. A name that cannot be found yet may be found later. */
export function objectionTo(url: string): Promise<string | null> {
  return new Promise((resolve) => {
    setTimeout(resolve, LOOKUP_MS, null).unref();
    lookUpPublic(hostOf(url), {}, (error) => {
      resolve(error instanceof PrivateAddress ? error.message : null);
    });
  });
}

export interface Post {
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
  readonly allowPrivate: boolean;
  readonly signal: AbortSignal;
}

/** `status` is null if nothing answered, and `error` is null for a 2xx alone. */
export interface Reception {
  readonly status: number | null;
  readonly error: string | null;
  readonly retryAfter?: string;
}

/** Sends one message. Redirects are not followed, and the answer's body is never waited for. */
export function post({ url, headers, body, allowPrivate, signal }: Post): Promise<Reception> {
  const host = hostOf(url);
  // Node looks up names only.
  if (!allowPrivate && isIP(host) && !isPublicAddress(host))
    return Promise.resolve({ status: null, error: new PrivateAddress().message });

  return new Promise((resolve) => {
    const agents = allowPrivate ? TO_ANY_ADDRESS : TO_PUBLIC_ADDRESSES;
    const isSecure = new URL(url).protocol === 'https:';
    const request = (isSecure ? overHttps : overHttp)(url, {
      method: 'POST',
      headers,
      agent: isSecure ? agents.https : agents.http,
      signal,
    });
    const deadline = setTimeout(() => {
      request.destroy(new Error(`It did not answer within ${ANSWER_SECONDS} seconds.`));
    }, ANSWER_SECONDS * 1000);
    request
      .on('response', (response) => {
        const { statusCode: status = 0 } = response;
        const error = status >= 200 && status < 300 ? null : `It answered ${status}.`;
        resolve({ status, error, retryAfter: response.headers['retry-after'] });
        // The connection serves again only if the whole answer came with its head.
        response.resume();
        setImmediate(() => {
          if (!response.complete) request.destroy();
        });
      })
      .on('error', ({ message, code }: NodeJS.ErrnoException) => {
        resolve({ status: null, error: message || String(code) });
      })
      .on('close', () => {
        clearTimeout(deadline);
      })
      .end(body);
  });
}
