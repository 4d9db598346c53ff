import { createClient } from '../../src/client/index.js';
import type { Api } from '../support/api.js';

/**
 * `deaf` delivers each request and loses its answer. `hung` delivers requests only when it ends,
 * and silences open feeds for good. `portal` is a wifi's sign-in page.
 */
export type Link = 'up' | 'down' | 'deaf' | 'hung' | 'portal';

export function storageOver(saved: Map<string, string>) {
  return {
    get length() {
      return saved.size;
    },
    key: (index: number) => [...saved.keys()][index] ?? null,
    getItem: (name: string) => saved.get(name) ?? null,
    setItem: (name: string, value: string) => void saved.set(name, value),
    removeItem: (name: string) => void saved.delete(name),
  };
}

/** A phone with a storage and a connection that can fail, in front of the real server. */
export class Device {
  link: Link = 'up';
  /** Requests to such an address are lost, whatever the link. */
  loses?: RegExp;
  readonly delivered: string[] = [];
  readonly saved = new Map<string, string>();
  readonly storage = storageOver(this.saved);
  readonly client;
  private lines = new AbortController();
  private hangs = 0;
  private readonly hanging: (() => void)[] = [];

  constructor({ target, key }: Api) {
    this.client = createClient({
      url: target.url,
      key,
      fetch: (url, init) => this.fetch(url, init),
    });
  }

  setLink(link: Link) {
    this.link = link;
    if (link === 'hung') this.hangs++;
    else for (const release of this.hanging.splice(0)) release();
    if (link !== 'down') return;
    this.lines.abort();
    this.lines = new AbortController();
  }

  goOffline() {
    this.setLink('down');
  }

  private async fetch(url: string, init: RequestInit) {
    if (this.link === 'hung') {
      await new Promise<void>((resolve, reject) => {
        this.hanging.push(resolve);
        init.signal.addEventListener('abort', () => reject(new TypeError('fetch failed')));
      });
    }
    const { link, hangs } = this;
    if (link === 'down' || this.loses?.test(url)) throw new TypeError('fetch failed');
    if (link === 'portal') return new Response('<h1>Sign in</h1>', { status: 403 });
    this.delivered.push(`${init.method} ${new URL(url).pathname}`);
    const signal = AbortSignal.any([this.lines.signal, init.signal]);
    const response = await fetch(url, { ...init, signal });
    if (link === 'deaf') {
      await response.body?.cancel();
      throw new TypeError('fetch failed');
    }
    if (!url.includes('/live') || !response.ok) return response;
    const untilHung = new TransformStream({
      transform: (chunk, feed) => {
        if (this.hangs === hangs) feed.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(untilHung), response);
  }
}
