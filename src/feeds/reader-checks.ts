import type { ClubCaller } from '../access/caller.js';
import type { StreamName } from '../platform/event-store/event-log.js';

const CHECK_EVERY_MS = 1000;

/** Those who follow one stream with one key, or with none. One check answers for them all. */
interface Readers {
  readonly caller: ClubCaller;
  readonly ends: Set<() => void>;
}

/** Ends the feeds of readers who are no longer let in. All are checked at once, so their keys share a look-up. */
export class ReaderChecks {
  private readonly groups = new Map<string, Readers>();
  private timer: NodeJS.Timeout | undefined;

  /** Gives the function that stops watching. */
  watch(caller: ClubCaller, { kind, id }: StreamName, end: () => void): () => void {
    const name = [caller.keyId, kind, id].join();
    const readers = this.groups.get(name) ?? { caller, ends: new Set() };
    this.groups.set(name, readers);
    readers.ends.add(end);
    this.timer ??= this.checkSoon();
    return () => {
      readers.ends.delete(end);
      if (readers.ends.size === 0) this.groups.delete(name);
    };
  }

  private checkSoon(): NodeJS.Timeout {
    return setTimeout(() => void this.check(), CHECK_EVERY_MS).unref();
  }

  private async check(): Promise<void> {
    await Promise.all(
      [...this.groups.values()].map(async ({ caller, ends }) => {
        if (!(await caller.isStillAllowed())) for (const end of ends) end();
      }),
    );
    this.timer = this.groups.size > 0 ? this.checkSoon() : undefined;
  }
}
