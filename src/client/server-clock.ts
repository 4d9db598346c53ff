/** The server's time, as far as the Date headers of its answers give it away. */
export class ServerClock {
  /** How far the server is ahead of this device. Save it, and set it again after an offline reload. */
  offsetMs = 0;

  now(): number {
    return Date.now() + this.offsetMs;
  }

  /**
   * The header has whole seconds, and was written at some time during the request. So it only
   * bounds the offset, and each answer narrows that down. A clock that is right stays untouched.
   */
  learn(response: Response, askedAt: number): void {
    const stamp = Date.parse(response.headers.get('date') ?? '');
    if (Number.isNaN(stamp)) return;
    const [least, most] = [stamp - Date.now(), stamp + 1000 - askedAt];
    this.offsetMs = Math.min(Math.max(this.offsetMs, least), most);
  }
}

const clocks = new WeakMap<object, ServerClock>();

/** The clock that the answers on a client's `connection` keep set. */
export function serverClock(connection: object): ServerClock {
  const clock = clocks.get(connection) ?? new ServerClock();
  clocks.set(connection, clock);
  return clock;
}
