import { setImmediate as breathe } from 'node:timers/promises';
import { PAGE_SIZE, type StoredEvent } from './event-log.js';

/** A socket write for each event and reader would halve the throughput of a busy night. */
const FLUSH_MS = 100;
const POLL_MS = 2000;

export type ReadPage = (after: number) => Promise<StoredEvent[]>;

export interface Follower {
  /** Followers who are level get the very same array, so that they can share its encoding. */
  send(events: readonly StoredEvent[]): void;
  /** Settles when it has room for more, or has gone. */
  drained(): Promise<void>;
}

/** The one reader of a stream's end in this process, shared by all who follow it. */
export class StreamTail {
  /** The last version that each has been sent; null while it is still catching up. */
  private readonly followers = new Map<Follower, number | null>();
  private readonly poll = setInterval(() => {
    this.wake();
  }, POLL_MS);
  private flush: NodeJS.Timeout | undefined;
  private behind = false;

  constructor(
    private readonly readAfter: ReadPage,
    private version: number,
  ) {}

  /** Replays from the table until the follower is level, so that there is no gap and no double. */
  async join(follower: Follower, after: number): Promise<void> {
    this.followers.set(follower, null);
    this.wake();
    let sent = after;
    while (sent < this.version) {
      const page = await this.readAfter(sent);
      if (!this.followers.has(follower)) return;
      follower.send(page);
      sent = page.at(-1)?.version ?? this.version;
      await Promise.all([follower.drained(), breathe()]);
    }
    if (this.followers.has(follower)) this.followers.set(follower, sent);
  }

  /** Gives true if that was the last follower, after which the tail is closed. */
  leave(follower: Follower): boolean {
    this.followers.delete(follower);
    if (this.followers.size > 0) return false;
    clearInterval(this.poll);
    clearTimeout(this.flush);
    return true;
  }

  wake(): void {
    this.behind = true;
    if (this.followers.size > 0) this.flush ??= setTimeout(() => void this.read(), FLUSH_MS);
  }

  private async read(): Promise<void> {
    this.behind = false;
    // While the database is away there is nothing to send; the next poll tries again.
    const page = await this.readAfter(this.version).catch(() => []);
    this.deliver(page);
    this.flush = undefined;
    if (page.length === PAGE_SIZE) this.flush = setTimeout(() => void this.read());
    else this.wakeIfBehind();
  }

  private wakeIfBehind(): void {
    if (this.behind) this.wake();
  }

  private deliver(page: StoredEvent[]): void {
    const from = this.version;
    this.version = page.at(-1)?.version ?? from;
    for (const [follower, sent] of this.followers) {
      if (sent === null || sent >= this.version) continue;
      this.followers.set(follower, this.version);
      follower.send(sent === from ? page : page.filter(({ version }) => version > sent));
    }
  }
}
