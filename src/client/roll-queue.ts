import { type Client, everyItem } from './client.js';
import { type Problem, Refused } from './errors.js';
import { newId } from './ids.js';
import type { Models } from './models.js';
import { backoffMs } from './retry.js';
import { rollOrTurnIn, rollVoidedIn } from './roll-events.js';
import { type DeviceStorage, StoredValue } from './stored-value.js';
import * as taps from './taps.js';

export interface QueueOptions {
  readonly night: string;
  readonly table: number;
  /** Without one, what is unsent is lost when the program ends. */
  readonly storage?: DeviceStorage;
  /** Keeps taps waiting, not refused, while their round is not open or the key is not taken. */
  readonly hold?: boolean;
  /** Gives taps that come after the lock to the organiser, without being asked. */
  readonly handOver?: boolean;
  /** How many of the waiting taps may be sent now. `flush` when that has grown. */
  readonly countDue?: (waiting: readonly taps.Tap<taps.RollOrTurn>[], night: string) => number;
}

const MAX_BATCH = 1000;
const HELD_RETRY_MS = 5000;
const KEY_REFUSED = ['unauthenticated', 'forbidden'];

const LOST_BY_SERVER: Problem = {
  type: 'urn:headtable:problem:version-ahead',
  title: 'The server has gone back in time',
  status: 409,
  code: 'version-ahead',
  detail: 'The server had these taps and has lost them, as happens when a backup is restored.',
};

/** The table whose queue is stored under a name, if any is. */
export function tableStoredAs(name: string): { night: string; table: number }[] {
  const [, night, table] = /^headtable:rolls:(.+):(\d+)$/.exec(name) ?? [];
  return night === undefined ? [] : [{ night, table: Number(table) }];
}

/**
 * One table's rolls and turns. Each is saved before it is sent, and kept until the server has judged it.
 * A program that enters turns makes a `RollQueue<RollOrTurn>`, so that its taps are typed as either.
 */
export class RollQueue<Entered extends taps.RollOrTurn = taps.Thrown> {
  /** The server's answer to the latest tap that it took. */
  answer: (Models['TableAnswer'] & { readonly round: number }) | null = null;
  /** With `hold`: why taps are waiting although the server answers. */
  heldFor: 'opening-bell' | 'key' | null = null;

  private readonly at: { night: string; table: number };
  private readonly stored: StoredValue<taps.Ledger>;
  private readonly listeners = new Set<() => void>();
  private sending: Promise<void> | null = null;
  private retry?: ReturnType<typeof setTimeout>;
  private flushes = 0;
  private failures = 0;
  private closed = false;

  constructor(
    private readonly client: Client,
    private readonly options: QueueOptions,
  ) {
    const { night, table, storage } = options;
    this.at = { night, table };
    this.stored = new StoredValue(storage, `headtable:rolls:${night}:${table}`, taps.EMPTY_LEDGER);
    void this.flush();
  }

  get waiting(): readonly taps.Tap<Entered>[] {
    return this.stored.read().waiting as readonly taps.Tap<Entered>[];
  }

  /** They stay until `resend` or `dismiss`. */
  get refused(): readonly taps.Refusal<Entered>[] {
    return this.stored.read().refused as readonly taps.Refusal<Entered>[];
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

  turn(round: number, turn: taps.ScoredTurn): void {
    this.tap((ledger) => taps.withRoll(ledger, newId(), round, turn));
  }

  /** Takes back the last standing roll or turn, sent or not, and gives it. */
  undo(round: number): taps.KnownRoll | null {
    const last = this.rolls(round).at(-1);
    if (last) this.tap((ledger) => taps.withUndo(ledger, newId(), round, last.number));
    return last ?? null;
  }

  /** Sends refused taps again, after whatever rolls the table has by now. */
  async resend({ id, round }: taps.Refusal<taps.RollOrTurn>): Promise<void> {
    await this.catchUp(round);
    const refusal = this.refused.find((each) => each.id === id);
    if (refusal) this.tap((ledger) => taps.withSecondTry(ledger, refusal));
  }

  /** Sends refused taps to the desk, where the organiser can accept them. */
  handOver({ id }: taps.Refusal<taps.RollOrTurn>): void {
    this.tap((ledger) => taps.withHandover(ledger, id, { id: newId(), status: 'waiting' }));
  }

  /** Takes back a round's waiting rolls and turns, and enters them in round `to` if given. */
  moveWaiting(from: number, to?: number): void {
    const entered = this.waiting.filter(({ round }) => round === from);
    const moved = taps.withoutUndone(entered).filter(({ thrown }) => thrown);
    const again = to === undefined ? [] : moved.map((tap) => ({ ...tap, id: newId(), round: to }));
    this.tap((ledger) => {
      const undone = moved.reduceRight(
        (next, { number }) => taps.withUndo(next, newId(), from, number),
        ledger,
      );
      return taps.withTapsAgain(undone, again);
    });
  }

  /** Forgets a round's waiting taps, for when they can never be sent. */
  dismissWaiting(round: number): void {
    this.change((ledger) => taps.withoutWaiting(ledger, round));
  }

  dismiss({ id }: taps.Refusal<taps.RollOrTurn>): void {
    this.change((ledger) => taps.withoutRefusal(ledger, id));
  }

  /** Learns the rolls that the server has. Call it on taking over a table in mid-round. */
  async catchUp(round: number): Promise<void> {
    const known = this.stored.read().confirmed[round] ?? [];
    const reading = await everyItem(this.client.listRolls, { ...this.at, round });
    this.change((before) => {
      const { ledger, lost } = taps.withReading(before, round, known, reading);
      const again = lost.map((roll) => ({
        id: newId(),
        round,
        number: roll.number,
        thrown: taps.thrownAs(roll),
      }));
      if (!again[0]) return ledger;
      const waiting = [...again, ...ledger.waiting];
      return taps.withRefusal({ ...ledger, waiting }, again[0], LOST_BY_SERVER);
    });
  }

  /** Learns from the live feed what another device did at this table. */
  hear(event: Models['Event']): void {
    const thrown = rollOrTurnIn(event);
    const news = thrown ?? rollVoidedIn(event);
    if (news?.table !== this.at.table) return;
    const { round, number } = news;
    const roll = thrown
      ? { ...taps.thrownAs(thrown), number, outcome: thrown.outcome }
      : { number, voided: true };
    this.change((ledger) => taps.withNews(ledger, round, [roll]));
  }

  /** Tries at once. It ends when nothing is waiting or no answer comes, and never throws. */
  flush(): Promise<void> {
    clearTimeout(this.retry);
    this.flushes++;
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

  reopen(): void {
    this.closed = false;
    void this.flush();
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
    let wait: number | null;
    try {
      // A tap can come just as a pass is ending.
      for (let seen = 0; seen < this.flushes;) {
        seen = this.flushes;
        this.heldFor = await this.sendUntilHeld();
      }
      this.failures = 0;
      wait = this.heldFor === 'opening-bell' ? HELD_RETRY_MS : null;
    } catch (error) {
      const needsKey = error instanceof Refused;
      this.heldFor = needsKey ? 'key' : null;
      wait = needsKey ? null : backoffMs(this.failures);
      this.failures = needsKey ? 0 : this.failures + 1;
    }
    if (wait !== null && !this.closed) this.retry = setTimeout(() => void this.flush(), wait);
    this.sending = null;
    this.tell();
  }

  /** It throws if no answer comes, or if taps are to be held for another key. */
  private async sendUntilHeld(): Promise<'opening-bell' | null> {
    let most = MAX_BATCH;
    let firstUnopened = Infinity;
    const isOpen = ({ round }: taps.Tap<taps.RollOrTurn>): boolean => round < firstUnopened;
    while (!this.closed) {
      const { waiting } = this;
      const due = waiting.slice(0, this.options.countDue?.(waiting, this.options.night));
      const run = nextRun(due.filter(isOpen), most);
      const forDesk = this.refused.find((refusal) => this.isForDesk(refusal));
      if (run) {
        const [first] = run;
        const problem = await this.offer(run);
        if (problem?.code === 'round-not-open' && this.options.hold) {
          firstUnopened = first.round;
          this.change((ledger) => taps.withRoundHeld(ledger, first.round));
        } else if (problem && run.length > 1) {
          // A batch is all or nothing, so after a refusal its good rolls go one by one.
          most = 1;
        } else if (problem) {
          this.change((ledger) => taps.withRefusal(ledger, first, problem));
        }
      } else if (forDesk) {
        await this.deliver(forDesk);
      } else {
        break;
      }
      this.failures = 0;
    }
    return this.waiting.every(isOpen) ? null : 'opening-bell';
  }

  /** Gives the problem, if the server refused them. */
  private async offer(run: Run): Promise<Problem | null> {
    const [{ round, offered }] = run;
    const ids = new Set(run.map(({ id }) => id));
    if (!offered) {
      this.change((ledger) => ({
        ...ledger,
        waiting: ledger.waiting.map((tap) => (ids.has(tap.id) ? { ...tap, offered: true } : tap)),
      }));
    }
    try {
      const { rolls, ...answer } = await this.send(run);
      this.answer = { ...answer, round };
      this.change((ledger) => ({
        ...taps.withNews(ledger, round, rolls),
        waiting: ledger.waiting.filter(({ id }) => !ids.has(id)),
      }));
      return null;
    } catch (error) {
      return this.verdictIn(error);
    }
  }

  /** Throws again whatever does not judge the taps themselves. */
  private verdictIn(error: unknown): Problem {
    if (!(error instanceof Refused)) throw error;
    if (this.options.hold && KEY_REFUSED.includes(error.code)) throw error;
    return error.problem;
  }

  private isForDesk(refusal: taps.Refusal<taps.RollOrTurn>): boolean {
    if (refusal.handover) return refusal.handover.status === 'waiting';
    return this.options.handOver === true && taps.isTooLate(refusal);
  }

  private async deliver(refusal: taps.Refusal<taps.RollOrTurn>): Promise<void> {
    const id = refusal.handover?.id ?? newId();
    const mark = (status: taps.Handover['status']): void => {
      this.change((ledger) => taps.withHandover(ledger, refusal.id, { id, status }));
    };
    const late = taps.withoutUndone(refusal.taps);
    const rolls = late.filter(({ thrown }) => thrown).map(taps.entryOf);
    const undone = late.filter(({ thrown }) => !thrown).map(({ number }) => number);
    if (late.length === 0) {
      this.dismiss(refusal);
      return;
    }
    if (!refusal.handover) mark('waiting');
    try {
      await this.client.keepLateTaps({ ...this.at, round: refusal.round }, { id, rolls, undone });
      mark('delivered');
    } catch (error) {
      this.verdictIn(error);
      mark('refused');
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

type Run = readonly [taps.Tap<taps.RollOrTurn>, ...taps.Tap<taps.RollOrTurn>[]];

/**
 * The taps for one request: an undo, or rolls of one round. Those that were offered before go
 * alone, so that while the server is away the later ones can still be undone without a trace.
 */
function nextRun(
  [first, ...rest]: readonly taps.Tap<taps.RollOrTurn>[],
  most: number,
): Run | undefined {
  if (!first?.thrown) return first && [first];
  const end = rest.findIndex(
    (tap) => !tap.thrown || tap.round !== first.round || tap.offered !== first.offered,
  );
  return [first, ...rest.slice(0, Math.min(end < 0 ? rest.length : end, most - 1))];
}
