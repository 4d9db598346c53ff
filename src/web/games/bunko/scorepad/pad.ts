import {
  type Client,
  type DeviceQueue,
  type ListableStorage,
  type Models,
  Outbox,
  type RollOrTurn,
  type RollQueue,
  type Scene,
  type ScoredTurn,
  type Thrown,
  serverClock,
} from '../../../../client/index.js';
import { BellConfirmer, type Scored } from './bell-confirmer.js';
import { KnownNight } from './known-night.js';
import { NightLink } from './night-link.js';
import { OtherPhones } from './other-phones.js';
import { Preparation } from './preparation.js';
import { type Notes, type TableView, openedIn, viewOf } from './table-view.js';

/** A phone that was put away for longer may have missed a round's bells. */
const AWAY_MS = 90_000;
/** The server's time comes in whole seconds. */
const CLOCK_ERROR_MS = 1000;

/** A phone at a table: what the scorekeeper can do, and when. */
export class Pad {
  readonly outbox: Outbox;
  readonly device: DeviceQueue;
  readonly queue: RollQueue<RollOrTurn>;
  readonly link: NightLink;
  readonly confirmer: BellConfirmer;
  readonly otherPhones: OtherPhones;
  /** The phone has moved or slept, and only the scorekeeper can say which round it is. */
  unsure = false;

  private readonly known: KnownNight;
  private readonly preparation: Preparation;
  private readonly listeners = new Set<() => void>();
  private awake = false;
  private midTurn = false;
  private wasUp = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly client: Client,
    readonly night: string,
    readonly table: number,
    storage?: ListableStorage,
  ) {
    this.known = new KnownNight(night, storage);
    serverClock(client.connection).offsetMs = this.notes.clockOffsetMs ?? 0;

    this.outbox = new Outbox(client, { storage });
    this.device = this.outbox.tables;
    this.queue = this.device.open(night, table, client.connection.key ?? null);
    const scored = this.known.stored<readonly Scored[]>('scored', []);
    this.confirmer = new BellConfirmer(client, night, this.device, scored);
    this.otherPhones = new OtherPhones(table, this.queue);
    this.preparation = new Preparation(client, this.known, table, this.queue, () => {
      this.tell();
    });
    let refusals = this.queue.refused.length;
    this.outbox.onAnswer((entry, answer) => {
      if (entry.operation === 'changeChairs')
        this.known.takeSwap(entry, (answer as Models['TableAnswer']).version);
      if (
        (entry.operation === 'ringBell' || entry.operation === 'takeBackBell') &&
        entry.parameters.night === night
      )
        this.takeAnswer(answer as Models['Round']);
    });
    this.outbox.subscribe(() => {
      const before = refusals;
      refusals = this.queue.refused.length;
      // A refusal shows that the screen is out of date, whatever the feed says.
      if (refusals > before && this.awake) this.link.start();
      this.confirmBells();
      this.tell();
    });
    this.link = new NightLink(
      client,
      { night, table },
      {
        onScene: (scene) => {
          this.takeScene(scene);
        },
        onEvent: (event) => {
          this.hear(event);
        },
        onChange: () => {
          this.linkChanged();
        },
      },
    );
    this.known.forgetOtherNights(this.device.held.map((held) => held.night));
  }

  get scene(): Scene | null {
    return this.known.sceneWith(this.outbox.entries);
  }

  get notes(): Notes {
    return this.known.notes;
  }

  get view(): TableView | null {
    const bellIsDue = this.ringing || this.msLeft <= 0;
    const { scene } = this;
    return scene && viewOf(scene, this.table, this.notes, this.queue, bellIsDue);
  }

  /** While its own closing bell is on the way, or is late with taps behind it, a tap comes after that bell. */
  private get ringing(): boolean {
    const last = this.queue.waiting.findLast(({ thrown }) => thrown);
    const playsOn =
      last?.thrown?.beforeBell === false && last.round === this.known.scene?.round?.number;
    return this.outbox.entries.some(
      (entry) =>
        entry.operation === 'ringBell' &&
        entry.body?.kind === 'close' &&
        entry.parameters.night === this.night &&
        (!entry.hold || (entry.hold.reason === 'late' && playsOn)),
    );
  }

  /** Until the timer's bell, which a phone without a connection must ring for itself. */
  private get msLeft(): number {
    const closesAt = this.known.scene?.round?.closesAt;
    if (!closesAt) return Infinity;
    return Date.parse(closesAt) + CLOCK_ERROR_MS - serverClock(this.client.connection).now();
  }

  get connected(): boolean {
    return this.link.state === 'up' && !this.queue.stalled;
  }

  /** False for the moment in which a tap could get the wrong round or number. */
  get ready(): boolean {
    const { view } = this;
    if (!view?.scoring || this.unsure || this.link.state === 'checking') return false;
    const lacksRolls =
      view.tally.nextRoll > 1 && !view.last && this.preparation.round !== view.round;
    return !(lacksRolls && this.connected);
  }

  /** Call it at the start, and whenever the page comes back into view. */
  wake(): void {
    const { lastUse } = this.notes;
    const { view } = this;
    this.unsure =
      view?.phase === 'rolling' &&
      lastUse?.round === view.round &&
      (lastUse.table !== this.table || Date.now() - lastUse.at > AWAY_MS);
    this.awake = true;
    this.outbox.reopen();
    this.link.start('checking');
    this.watchTimer();
  }

  /** Lets go of the feed. Taps are still sent. */
  sleep(): void {
    this.awake = false;
    this.link.stop();
    clearTimeout(this.timer);
  }

  enter(entry: Thrown | ScoredTurn, view = this.view): void {
    if (!view) return;
    const timed = { ...entry, beforeBell: !view.afterBell, confirmsBell: true };
    this.confirmer.promise(view.round, this.table);
    if ('points' in timed) this.queue.turn(view.round, timed);
    else this.queue.roll(view.round, timed);
    if (view.served?.bell) this.note({ said: undefined });
    this.confirmRound();
  }

  undo(): void {
    const { view } = this;
    const undone = view && this.queue.undo(view.round);
    // The entry that replaces an undone one was thrown when that one was.
    if (undone && view.bellRung) this.setAfterBell(undone.beforeBell === false);
    this.confirmRound();
  }

  setAfterBell(afterBell: boolean): void {
    const { view, table } = this;
    if (view)
      this.note({ said: { round: view.round, table, bellStood: !!view.served?.bell, afterBell } });
  }

  /** While a turn is half entered, the table's score is not final. */
  setMidTurn(midTurn: boolean): void {
    this.midTurn = midTurn;
    this.confirmBells();
  }

  /** Goes back to the round that ended before this phone came to the table. */
  joinPlayedRound(): void {
    this.note({
      playedAt: { ...this.notes.playedAt, [`${this.scene?.round?.number}:${this.table}`]: true },
    });
  }

  /** Notes that the round on the screen is the one being played here. */
  confirmRound(): void {
    const { view, table } = this;
    this.unsure = false;
    if (!view || view.phase === 'waiting') return;
    const place = `${view.round}:${table}`;
    this.note({
      ...(view.phase === 'rolling' && { playedAt: { ...this.notes.playedAt, [place]: true } }),
      lastUse: { round: view.round, table, at: Date.now() },
      seats: { ...this.notes.seats, [place]: view.tally.seats },
    });
  }

  /** Goes on to a round whose opening bell the server has not told of, or back from one. */
  goToRound(round: number): void {
    this.unsure = false;
    this.note({ ownRound: round, said: undefined });
  }

  /** Shows the round as the answer to a bell has it. */
  takeAnswer(round: Models['Round']): void {
    this.known.setBellAnswer(round);
    if (this.known.scene) this.takeScene(this.known.scene);
  }

  /** Gives the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private note(news: Partial<Notes>): void {
    this.known.note(news);
    this.tell();
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }

  private confirmBells(): void {
    const { scene } = this.known;
    if (scene && this.link.state === 'up' && !this.midTurn)
      this.confirmer.follow(scene, this.table);
  }

  private hear(event: Models['NightEvent']): void {
    this.otherPhones.hear(event);
    this.queue.hear(event);
    if (event.type !== 'LateTapsAccepted') return;
    const accepted = event.data;
    for (const { night, table, queue } of this.device.held) {
      if (night !== this.night || table !== accepted.table) continue;
      for (const refusal of queue.refused) {
        if (refusal.round === accepted.round && refusal.handover?.status === 'delivered')
          queue.dismiss(refusal);
      }
    }
  }

  private takeScene(read: Scene): void {
    const before = this.known.scene;
    const course = this.known.take(read);
    if (course === 'restored') this.queue.answer = null;
    if (course !== 'continued') this.preparation.reset();
    this.note({ clockOffsetMs: serverClock(this.client.connection).offsetMs });
    this.confirmRound();
    this.watchTimer();
    if (before && openedIn(before) !== openedIn(this.known.scene)) void this.device.flush();
  }

  private watchTimer(): void {
    clearTimeout(this.timer);
    const { msLeft } = this;
    if (msLeft <= 0 || msLeft === Infinity) return;
    this.timer = setTimeout(() => {
      this.watchTimer();
      this.tell();
    }, msLeft);
  }

  private linkChanged(): void {
    const isUp = this.link.state === 'up';
    if (isUp && !this.wasUp) {
      this.preparation.reset();
      void this.outbox.flush();
    }
    // The next reading is the newer, even if the server has meanwhile lost the bell.
    if (!isUp) this.known.setBellAnswer(undefined);
    this.wasUp = isUp;
    if (isUp) void this.preparation.run();
    this.confirmBells();
    this.tell();
  }
}
