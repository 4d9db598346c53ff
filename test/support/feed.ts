import type { Api } from './api.js';
import { until } from './eventually.js';

/** A reader of a live feed. */
export class Feed {
  readonly ids: number[] = [];
  readonly events = [];
  readonly comments: string[] = [];
  /** What a browser would send on reconnecting. */
  lastEventId: number;
  ended = false;

  constructor(
    readonly response: Response,
    readonly close: () => void,
  ) {
    this.read()
      .catch(() => undefined)
      .finally(() => (this.ended = true));
  }

  reaches(version: number) {
    return until(() => this.ids.at(-1) >= version);
  }

  private async read() {
    let unread = '';
    for await (const text of this.response.body.pipeThrough(new TextDecoderStream())) {
      const lines = (unread + text).split('\n');
      unread = lines.pop();
      for (const line of lines) {
        if (line.startsWith(':')) this.comments.push(line);
        if (line.startsWith('id: ')) this.lastEventId = Number(line.slice(4));
        if (line.startsWith('data: ')) {
          this.ids.push(this.lastEventId);
          this.events.push(JSON.parse(line.slice(6)));
        }
      }
    }
  }
}

export async function follow(
  { target, key }: Api,
  path: string,
  headers: Record<string, string> = {},
) {
  const connection = new AbortController();
  const response = await fetch(target.url + path, {
    headers: { ...(key && { authorization: `Bearer ${key}` }), ...headers },
    signal: connection.signal,
  });
  return new Feed(response, () => connection.abort());
}
