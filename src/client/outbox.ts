import type { Client } from './client.js';
import { DeviceQueue, type ListableStorage } from './device-queue.js';
import {
  type Draft,
  type Entry,
  type Hold,
  type Preview,
  StoredEntries,
  countDueTaps,
  holdsUpTaps,
  isLoss,
  replaces,
  restsOn,
} from './entries.js';
import { Refused } from './errors.js';
import { ROUTES } from './generated/routes.js';
import { newId } from './ids.js';
import { type Connection, type Values, call } from './request.js';
import { backoffMs } from './retry.js';

export interface OutboxOptions {
  /** Without one, what is unsent is lost when the program ends. */
  readonly storage?: ListableStorage;
  /**
   * For a key that must not be left on the device: whose entries these are, such as a club's id.
   * They wait for the next outbox with this owner, and go with its key. It has no tables' taps.
   */
  readonly owner?: string;
}

/** A bell acts on the whole room, which may have moved on since it was pressed. */
const BELL_MS = 10_000;
const BELLS = ['ringBell', 'takeBackBell'];

/**
 * All that a device has entered and the server has not taken. Each entry is stored with its id
 * before it is sent, and is sent in order until the server has judged it.
 */
export class Outbox {
  /** The rolls and turns, which are numbered and sent in batches. */
  readonly tables: DeviceQueue;

  private readonly stored: StoredEntries;
  private readonly listeners = new Set<() => void>();
  private readonly answerListeners = new Set<(entry: Entry, answer: unknown) => void>();
  private sending: Promise<void> | null = null;
  private retry?: ReturnType<typeof setTimeout>;
  private failures = 0;
  private closed = false;

  constructor(
    private readonly client: Client,
    private readonly options: OutboxOptions = {},
  ) {
    const { storage, owner } = options;
    this.stored = new StoredEntries(storage, `headtable:entry:${owner ?? 'device'}:`);
    this.tables = new DeviceQueue(
      client.connection,
      owner === undefined ? storage : undefined,
      (taps, night) => countDueTaps(this.entries, taps, night),
    );
    this.tables.subscribe(() => {
      if (this.failures === 0) void this.send();
      this.tell();
    });
    // The caller may first open a table with a newer key than the one that is stored.
    queueMicrotask(() => void this.flush());
  }

  /** In order. Those with a `hold` stay until `confirm` or `dismiss`. */
  get entries(): Entry[] {
    return this.stored.all();
  }

  /** The last try got no answer. The outbox keeps trying by itself. */
  get stalled(): boolean {
    return this.failures > 0 || this.tables.held.some(({ queue }) => queue.stalled);
  }

  /** Whether all that it holds would outlive a reload. */
  get durable(): boolean {
    return this.stored.durable && this.tables.held.every(({ queue }) => queue.durable);
  }

  /** Gives the entry's id, which is also the id of anything that it makes. */
  add(draft: Draft): string {
    const replaced = this.entries.filter((each) => each.hold && replaces(draft, each));
    for (const held of replaced) this.drop(held);
    // A late bell that is rung again keeps its place, ahead of the taps that waited for it.
    const late = replaced.find(({ hold }) => hold?.reason === 'late');
    const { entries } = this;
    const asked = entries.find((each) => each.hold?.reason === 'question' && restsOn(draft, each));
    const entry: Entry = {
      ...draft,
      id: newId(),
      order: Math.max(Date.now(), (entries.at(-1)?.order ?? 0) + 1),
      at: Date.now(),
      key: this.ownKey(),
      afterTaps:
        late?.afterTaps ?? this.tables.held.flatMap(({ queue }) => queue.waiting.at(-1)?.id ?? []),
      hold: asked && { reason: 'behind', entry: asked.id },
    };
    this.release(entry);
    return entry.id;
  }

  /** Sends a held entry after all, and then those behind it. `amendment` is laid over its body. */
  confirm(id: string, amendment?: object): void {
    const entry = this.find(id);
    if (!entry?.hold) return;
    const { hold } = entry;
    const needsKey = hold.reason === 'refused' && hold.problem.code === 'unauthenticated';
    const keyOf = (each: Entry): Entry['key'] => (needsKey ? this.ownKey() : each.key);
    for (const each of this.behind(id))
      this.stored.put({ ...each, key: keyOf(each), hold: undefined });
    this.release({
      ...(amendment ? ({ ...entry, body: { ...entry.body, ...amendment } } as Entry) : entry),
      at: Date.now(),
      key: keyOf(entry),
      askAbout: hold.reason === 'question' ? undefined : entry.askAbout,
      hold: undefined,
    });
  }

  /** Forgets an entry, and those behind it. */
  dismiss(id: string): void {
    for (const each of this.behind(id)) this.stored.remove(each.id);
    this.stored.remove(id);
    this.tell();
    void this.tables.flush();
  }

  /** The entries that were set aside because they rest on this one. */
  behind(id: string): Entry[] {
    return this.entries.filter(({ hold }) => hold?.reason === 'behind' && hold.entry === id);
  }

  /** Tries at once. It ends when nothing can be sent or no answer comes, and never throws. */
  async flush(): Promise<void> {
    await Promise.all([this.tables.flush(), this.send()]);
    await this.sending;
  }

  /** Gives the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Tells of each entry that the server has taken. Gives the function that unsubscribes. */
  onAnswer(listener: (entry: Entry, answer: unknown) => void): () => void {
    this.answerListeners.add(listener);
    return () => this.answerListeners.delete(listener);
  }

  /** Stops sending. What is waiting stays in the storage. */
  close(): void {
    this.closed = true;
    clearTimeout(this.retry);
    this.tables.close();
  }

  reopen(): void {
    this.closed = false;
    this.tables.reopen();
    void this.send();
  }

  private ownKey(): Entry['key'] {
    return this.options.owner === undefined ? this.client.connection.key : undefined;
  }

  private find(id: string): Entry | undefined {
    return this.entries.find((each) => each.id === id);
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }

  private release(entry: Entry): void {
    this.stored.put(entry);
    this.tell();
    void this.send();
  }

  /** Forgets an entry that a later one replaces. Those behind it go on. */
  private drop({ id }: Entry): void {
    for (const each of this.behind(id)) this.stored.put({ ...each, hold: undefined });
    this.stored.remove(id);
  }

  private send(): Promise<void> {
    clearTimeout(this.retry);
    return (this.sending ??= this.sendAll());
  }

  private async sendAll(): Promise<void> {
    // Lets `send` note that sending is under way before it can end.
    await Promise.resolve();
    const before = this.failures;
    try {
      for (let entry = this.next(); entry; entry = this.next()) {
        await this.offer(entry);
        this.failures = 0;
        this.tell();
        if (holdsUpTaps([entry, ...this.entries])) await this.tables.flush();
      }
      this.failures = 0;
    } catch {
      if (!this.closed) this.retry = setTimeout(() => void this.send(), backoffMs(this.failures));
      this.failures++;
    }
    this.sending = null;
    if (this.failures !== before) this.tell();
  }

  private next(): Entry | undefined {
    if (this.closed) return undefined;
    for (const late of this.entries.filter((each) => !each.hold && msLeftFor(each) <= 0)) {
      this.setAside(late, { reason: 'late' });
      void this.tables.flush();
    }
    const entry = this.entries.find(({ hold }) => !hold);
    // Taps that wait for an opening bell or a key hold nothing up: this entry may be that bell.
    const tapsGoFirst = this.tables.held.some(
      ({ queue }) =>
        queue.heldFor === null && queue.waiting.some(({ id }) => entry?.afterTaps.includes(id)),
    );
    return tapsGoFirst ? undefined : entry;
  }

  /** It throws if no answer comes. */
  private async offer(entry: Entry): Promise<void> {
    try {
      if (entry.askAbout) await this.tryOut(entry);
      else this.taken(entry, await this.request(entry));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.setAside(entry, { reason: 'refused', problem: error.problem });
    }
  }

  private async tryOut(entry: Entry): Promise<void> {
    const answer = (await this.request(entry, true)) as Preview & {
      roundChanges?: Preview['changes'];
    };
    const { warnings, movedMarks } = answer;
    const preview = { warnings, movedMarks, changes: answer.roundChanges ?? answer.changes };
    const doubts = { ...preview, changes: preview.changes?.filter(isLoss) };
    // Another tab may have tried it out, or sent it, in the meantime.
    const now = this.find(entry.id);
    if (!now?.askAbout) return;
    if (now.askAbout.some((list) => doubts[list]?.length))
      this.setAside(now, { reason: 'question', preview });
    else this.stored.put({ ...now, askAbout: undefined });
  }

  private request(entry: Entry, dryRun?: true): Promise<unknown> {
    const { operation, parameters, body, key = this.client.connection.key } = entry;
    const { timeoutMs = 15_000 } = this.client.connection;
    const id = dryRun ? undefined : entry.id;
    const method = ROUTES[operation][0];
    const hasIdInBody = method === 'POST' || method === 'PUT';
    const connection: Connection = {
      ...this.client.connection,
      key,
      timeoutMs: Math.min(timeoutMs, msLeftFor(entry)),
      headers: id && !hasIdInBody ? { 'idempotency-key': id } : {},
    };
    const values = { ...parameters, dryRun } as Values;
    return call(connection, operation, values, hasIdInBody ? { ...body, id } : body);
  }

  private taken(entry: Entry, answer: unknown): void {
    // A walk-in may prove to be on the roster, under another id than the one that she was given here.
    const { playerId: player } = (answer ?? {}) as { playerId?: string };
    for (const each of this.entries) {
      if (player && (each.parameters as Values).player === entry.id)
        this.stored.put({
          ...each,
          subject: player,
          parameters: { ...each.parameters, player },
        } as Entry);
    }
    this.drop(entry);
    for (const listener of this.answerListeners) listener(entry, answer);
  }

  private setAside({ id }: Entry, hold: Hold): void {
    const entry = this.find(id);
    if (!entry) return;
    const later = this.entries.filter((each) => each.order > entry.order && !each.hold);
    if (later.some((each) => replaces(each, entry))) {
      this.drop(entry);
    } else {
      // Those behind it first, so that none is left free to overtake if the program ends here.
      for (const each of later.filter((other) => restsOn(other, entry)))
        this.stored.put({ ...each, hold: { reason: 'behind', entry: id } });
      this.stored.put({ ...entry, hold });
    }
    this.tell();
  }
}

function msLeftFor({ operation, at }: Entry): number {
  return BELLS.includes(operation) ? BELL_MS - Math.abs(Date.now() - at) : Infinity;
}
