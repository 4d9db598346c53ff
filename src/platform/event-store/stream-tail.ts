import { setImmediate as nextTurn } from 'node:timers/promises';
import { PAGE_SIZE, type StoredEvent } from './event-log.js';

/** A socket write for each event and reader would halve the throughput of a busy night. */
const FLUSH_MS = 100;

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
  /** The time of the event at `version`, once that has been read. */
  private lastAt: number | undefined;
  private flush: NodeJS.Timeout | undefined;
  private behind = false;

  constructor(
    private readonly readAfter: ReadPage,
    private version: number,
    /** Called if the log no longer holds what has been sent, as after a restore. */
    private readonly onLost: () => void,
  ) {}

  get size(): number {
    return this.followers.size;
  }

  isAt(version: number | undefined): boolean {
    return this.version === (version ?? 0);
  }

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
      await Promise.all([follower.drained(), nextTurn()]);
    }
    if (this.followers.has(follower)) this.followers.set(follower, sent);
  }

  /** Gives true if that was the last follower, after which the tail is closed. */
  leave(follower: Follower): boolean {
    this.followers.delete(follower);
    if (this.followers.size > 0) return false;
    clearTimeout(this.flush);
    return true;
  }

  wake(): void {
    this.behind = true;
    if (this.followers.size > 0) this.flush ??= setTimeout(() => void this.read(), FLUSH_MS);
  }

  private async read(): Promise<void> {
    this.behind = false;
    // It begins one event early, to see that the last one sent is still there.
    // While the database is away there is nothing to send; the next poll tries again.
    const page = await this.readAfter(Math.max(0, this.version - 1)).catch(() => null);
    this.flush = undefined;
    if (this.followers.size === 0) return;
    const isFull = page?.length === PAGE_SIZE;
    if (page && !this.deliver(page)) this.onLost();
    else if (isFull) this.flush = setTimeout(() => void this.read());
    else this.wakeIfBehind();
  }

  private wakeIfBehind(): void {
    if (this.behind) this.wake();
  }

  /** Gives false, and sends nothing, if the events do not follow on from those sent before. */
  private deliver(read: StoredEvent[]): boolean {
    const from = this.version;
    const [first] = read;
    const followsOn =
      first?.version === from && (this.lastAt === undefined || first.at.getTime() === this.lastAt);
    if (from > 0 && !followsOn) return false;

    const page = from > 0 ? read.slice(1) : read;
    this.version = read.at(-1)?.version ?? from;
    this.lastAt = read.at(-1)?.at.getTime();
    for (const [follower, sent] of this.followers) {
      if (sent === null || sent >= this.version) continue;
      this.followers.set(follower, this.version);
      follower.send(sent === from ? page : page.filter(({ version }) => version > sent));
    }
    return true;
  }
}
