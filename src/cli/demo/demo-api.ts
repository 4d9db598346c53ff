/** A refusal from the API, which the demo's players sometimes expect. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    detail: string,
  ) {
    super(detail);
  }
}

/** The demo is a frontend like any other: it has a key and the public routes, and nothing else. */
export class DemoApi {
  constructor(
    readonly url: string,
    readonly key: string,
    /** Aborts when the demo is told to stop. */
    readonly signal: AbortSignal,
  ) {}

  withKey(key: string): DemoApi {
    return new DemoApi(this.url, key, this.signal);
  }

  get<Answer>(path: string): Promise<Answer> {
    return this.send('GET', path);
  }

  post<Answer>(path: string, body: object = {}): Promise<Answer> {
    return this.send('POST', path, body);
  }

  put<Answer>(path: string, body: object = {}): Promise<Answer> {
    return this.send('PUT', path, body);
  }

  private async send<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    this.signal.throwIfAborted();
    const response = await fetch(this.url + path, {
      method,
      headers: { authorization: `Bearer ${this.key}`, 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const answer: unknown = await response.json();
    if (response.ok) return answer as Answer;
    const { code, detail } = answer as { code: string; detail: string };
    throw new Refused(code, `${method} ${path}: ${detail}`);
  }
}
