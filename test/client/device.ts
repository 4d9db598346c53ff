import { createClient } from '../../src/client/index.js';
import type { Api } from '../support/api.js';

/** A phone with a storage and a connection that can fail, in front of the real server. */
export class Device {
  /** `deaf` delivers each request and loses its answer. `portal` is a wifi's sign-in page. */
  link: 'up' | 'down' | 'deaf' | 'portal' = 'up';
  readonly delivered: string[] = [];
  readonly saved = new Map<string, string>();
  readonly storage = {
    getItem: (name: string) => this.saved.get(name) ?? null,
    setItem: (name: string, value: string) => void this.saved.set(name, value),
  };
  readonly client;
  private lines = new AbortController();

  constructor({ target, key }: Api) {
    this.client = createClient({
      url: target.url,
      key,
      fetch: (url, init) => this.fetch(url, init),
    });
  }

  goOffline() {
    this.link = 'down';
    this.lines.abort();
    this.lines = new AbortController();
  }

  private async fetch(url: string, init: RequestInit) {
    const { link } = this;
    if (link === 'down') throw new TypeError('fetch failed');
    if (link === 'portal') return new Response('<h1>Sign in</h1>', { status: 403 });
    this.delivered.push(`${init.method} ${new URL(url).pathname}`);
    const signal = AbortSignal.any([this.lines.signal, init.signal]);
    const response = await fetch(url, { ...init, signal });
    if (link === 'up') return response;
    await response.body?.cancel();
    throw new TypeError('fetch failed');
  }
}

/** Tries the expectations until they hold. */
export async function eventually(check: () => unknown) {
  for (let tries = 1; ; tries++) {
    try {
      return await check();
    } catch (error) {
      if (tries === 600) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}
