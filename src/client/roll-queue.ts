import { type Client, everyItem } from './client.js';
import { Refused } from './errors.js';
import { newId } from './ids.js';
import type { Models } from './models.js';
import { backoffMs } from './retry.js';
import { rollThrownIn, rollVoidedIn } from './roll-events.js';
import { type DeviceStorage, StoredValue } from './stored-value.js';
import * as taps from './taps.js';

export interface QueueOptions {
  readonly night: string;
  readonly table: number;
  /** Without one, what is unsent is lost when the program ends. */
  readonly storage?: DeviceStorage;
}

const MAX_BATCH = 1000;

/** One table's rolls. Each is saved before it is sent, and kept until the server has judged it. */
export class RollQueue {
  /** The server's answer to the latest tap that it took. */
  answer: (Models['TableAnswer'] & { readonly round: number }) | null = null;

  private readonly at: { night: string; table: number };
  private readonly stored: StoredValue<taps.Ledger>;
  private readonly listeners = new Set<() => void>();
  private sending: Promise<void> | null = null;
  private retry?: ReturnType<typeof setTimeout>;
  private failures = 0;
  private closed = false;

  constructor(
    private readonly client: Client,
    { night, table, storage }: QueueOptions,
  ) {
    this.at = { night, table };
    this.stored = new StoredValue(storage, `headtable:rolls:${night}:${table}`, taps.EMPTY_LEDGER);
    void this.flush();
  }

  get waiting(): readonly taps.Tap[] {
    return this.stored.read().waiting;
  }

  /** They stay until `resend` or `dismiss`. */
  get refused(): readonly taps.Refusal[] {
    return this.stored.read().refused;
  }

  /** The last try got no answer. The queue keeps trying by itself. */
  get stalled(): boolean {
    return this.failures > 0;
  }

  /** Whether what is waiting would outlive a reload. */
  get durable(): boolean {
    return this.stored.durable;
  }

  /** The rolls that stand in a round, as this device believes: confirmed ones, then waiting ones. */
  rolls(round: number): taps.KnownRoll[] {
    return taps.standingIn(this.stored.read(), round);
  }

  roll(round: number, thrown: taps.Thrown): void {
    this.tap((ledger) => taps.withRoll(ledger, newId(), round, thrown));
  }

  /** Takes back the last standing roll, sent or not, and gives it. */
  undo(round: number): taps.KnownRoll | null {
    const last = this.rolls(round).at(-1);
    if (last) this.tap((ledger) => taps.withUndo(ledger, newId(), round, last.number));
    return last ?? null;
  }

  /** Sends refused taps again, after whatever rolls the table has by now. */
  async resend({ id, round }: taps.Refusal): Promise<void> {
    await this.catchUp(round);
    const refusal = this.refused.find((each) => each.id === id);
    if (refusal) this.tap((ledger) => taps.withSecondTry(ledger, refusal));
  }

  dismiss({ id }: taps.Refusal): void {
    this.change((ledger) => taps.withoutRefusal(ledger, id));
  }

  /** Learns the rolls that the server has. Call it on taking over a table in mid-round. */
  async catchUp(round: number): Promise<void> {
    const rolls = await everyItem(this.client.listRolls, { ...this.at, round });
    this.change((ledger) => taps.withNews(ledger, round, rolls));
  }

  /** Learns from the live feed what another device did at this table. */
  hear(event: Models['Event']): void {
    const thrown = rollThrownIn(event);
    const news = thrown ?? rollVoidedIn(event);
    if (news?.table !== this.at.table) return;
    const { round, number } = news;
    const roll = thrown
      ? { number, seat: thrown.seat, outcome: thrown.outcome, beforeBell: thrown.beforeBell }
      : { number, voided: true };
    this.change((ledger) => taps.withNews(ledger, round, [roll]));
  }

  /** Tries at once. It ends when nothing is waiting or no answer comes, and never throws. */
  flush(): Promise<void> {
    clearTimeout(this.retry);
    return (this.sending ??= this.sendAll());
  }

  /** Gives the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Stops sending. What is waiting stays in the storage for the next queue. */
  close(): void {
    this.closed = true;
    clearTimeout(this.retry);
  }

  private tap(change: (ledger: taps.Ledger) => taps.Ledger): void {
    this.change(change);
    void this.flush();
  }

  private change(change: (ledger: taps.Ledger) => taps.Ledger): void {
    this.stored.write(change(this.stored.read()));
    this.tell();
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }

  private async sendAll(): Promise<void> {
    // Lets `flush` note that sending is under way before it can end.
    await Promise.resolve();
    try {
      let most = MAX_BATCH;
      for (let run; !this.closed && (run = nextRun(this.waiting, most));) {
        // A batch is all or nothing, so after a refusal its good rolls go one by one.
        if (!(await this.offer(run))) most = 1;
        this.failures = 0;
      }
      this.failures = 0;
    } catch {
      const wait = backoffMs(this.failures++);
      if (!this.closed) this.retry = setTimeout(() => void this.flush(), wait);
    }
    this.sending = null;
    this.tell();
  }

  /** Says whether the server took them. */
  private async offer(run: Run): Promise<boolean> {
    const [first] = run;
    const ids = new Set(run.map(({ id }) => id));
    this.change((ledger) => ({
      ...ledger,
      waiting: ledger.waiting.map((tap) => (ids.has(tap.id) ? { ...tap, offered: true } : tap)),
    }));
    try {
      const { rolls, ...answer } = await this.send(run);
      this.answer = { ...answer, round: first.round };
      this.change((ledger) => ({
        ...taps.withNews(ledger, first.round, rolls),
        waiting: ledger.waiting.filter(({ id }) => !ids.has(id)),
      }));
      return true;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (run.length === 1) this.change((ledger) => taps.withRefusal(ledger, first, error.problem));
      return false;
    }
  }

  private async send(run: Run): Promise<Models['TableAnswer'] & { rolls: taps.KnownRoll[] }> {
    const [{ round, number, thrown }] = run;
    const at = { ...this.at, round };
    if (thrown) return this.client.postRolls(at, { rolls: run.map(taps.entryOf) });
    const answer = await this.client.undoRoll({ ...at, number });
    return { ...answer, rolls: [{ number, voided: true }] };
  }
}

type Run = readonly [taps.Tap, ...taps.Tap[]];

/**
 * The taps for one request: an undo, or rolls of one round. Those that were offered before go
 * alone, so that while the server is away the later ones can still be undone without a trace.
 */
function nextRun([first, ...rest]: readonly taps.Tap[], most: number): Run | undefined {
  if (!first?.thrown) return first && [first];
  const end = rest.findIndex(
    (tap) => !tap.thrown || tap.round !== first.round || tap.offered !== first.offered,
  );
  return [first, ...rest.slice(0, Math.min(end < 0 ? rest.length : end, most - 1))];
}
