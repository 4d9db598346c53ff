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
  StoredValue,
  type Thrown,
  namesIn,
  serverClock,
} from '../../../../client/index.js';
import { BellConfirmer, type Scored } from './bell-confirmer.js';
import { NightLink } from './night-link.js';
import { OtherPhones } from './other-phones.js';
import { type Notes, type TableView, openedIn, rulesOf, viewOf, withAnswer } from './table-view.js';

/** A phone that was put away for longer may have missed a round's bells. */
const AWAY_MS = 90_000;
/** The server's time comes in whole seconds. */
const CLOCK_ERROR_MS = 1000;
const STORED = 'headtable:pad:';

/** A phone at a table: all that the scorepad knows and does, apart from drawing it. */
export class Pad {
  readonly outbox: Outbox;
  readonly device: DeviceQueue;
  readonly queue: RollQueue<RollOrTurn>;
  readonly link: NightLink;
  readonly confirmer: BellConfirmer;
  readonly otherPhones: OtherPhones;
  /** The server's last word, perhaps from before a reload or from another table. */
  scene: Scene | null;
  /** The phone has moved or slept, and only the scorekeeper can say which round it is. */
  unsure = false;

  private readonly storedScene: StoredValue<Scene | null>;
  private readonly storedNotes: StoredValue<Notes>;
  private readonly listeners = new Set<() => void>();
  private awake = false;
  private midTurn = false;
  private wasUp = false;
  private preparing = false;
  /** The round whose rolls have been read since the connection was made. */
  private preparedRound?: number;
  /** The answer to this phone's latest bell, which on a slow link comes long before the scene shows it. */
  private answered?: Models['Round'];
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly client: Client,
    readonly night: string,
    readonly table: number,
    storage?: ListableStorage,
  ) {
    this.storedScene = new StoredValue<Scene | null>(storage, `${STORED}${night}:scene`, null);
    this.storedNotes = new StoredValue<Notes>(storage, `${STORED}${night}:notes`, {
      scoring: {},
      seats: {},
    });
    this.scene = this.storedScene.read();
    serverClock(client.connection).offsetMs = this.notes.clockOffsetMs ?? 0;

    this.outbox = new Outbox(client, { storage });
    this.device = this.outbox.tables;
    this.queue = this.device.open(night, table, client.connection.key ?? null);
    const scored = new StoredValue<readonly Scored[]>(storage, `${STORED}${night}:scored`, []);
    this.confirmer = new BellConfirmer(client, night, this.device, scored);
    this.otherPhones = new OtherPhones(table, this.queue);
    let refusals = this.queue.refused.length;
    this.outbox.onAnswer((entry, answer) => {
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

    const needed = [night, ...this.device.held.map((held) => held.night)];
    for (const name of namesIn(storage)) {
      if (name.startsWith(STORED) && !needed.some((id) => name.includes(id)))
        storage?.removeItem(name);
    }
  }

  get notes(): Notes {
    return this.storedNotes.read();
  }

  get view(): TableView | null {
    const bellIsDue = this.ringing || this.msLeft <= 0;
    return this.scene && viewOf(this.scene, this.table, this.notes, this.queue, bellIsDue);
  }

  /** While its own closing bell is on the way, a tap comes after that bell. */
  private get ringing(): boolean {
    return this.outbox.entries.some(
      (entry) =>
        entry.operation === 'ringBell' &&
        entry.body?.kind === 'close' &&
        entry.parameters.night === this.night &&
        !entry.hold,
    );
  }

  /** Until the timer's bell, which a phone without a connection must ring for itself. */
  private get msLeft(): number {
    const closesAt = this.scene?.round?.closesAt;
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
    const lacksRolls = view.tally.nextRoll > 1 && !view.last && this.preparedRound !== view.round;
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
    this.answered = round;
    if (this.scene) this.takeScene(this.scene);
  }

  /** Gives the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private note(news: Partial<Notes>): void {
    this.storedNotes.write({ ...this.notes, ...news });
    this.tell();
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }

  private confirmBells(): void {
    if (this.scene && this.link.state === 'up' && !this.midTurn)
      this.confirmer.follow(this.scene, this.table);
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
    const before = this.scene;
    if (before && read.night.version < before.night.version) {
      // The server was restored from a backup.
      this.queue.answer = null;
      this.answered = undefined;
      this.preparedRound = undefined;
    }
    const scene = this.answered ? withAnswer(read, this.answered) : read;
    if (JSON.stringify(before?.night.rules) !== JSON.stringify(scene.night.rules)) {
      // The start was taken back, and made again under other rules.
      this.storedNotes.write({ ...this.notes, scoring: {} });
      this.preparedRound = undefined;
    }
    this.scene = scene;
    this.storedScene.write(scene);

    const { said, ownRound = 0 } = this.notes;
    const bellChanged =
      said?.round === scene.round?.number && said?.bellStood !== !!scene.round?.bell;
    this.note({
      said: bellChanged ? undefined : said,
      ownRound: scene.round && ownRound > openedIn(scene) ? ownRound : undefined,
      clockOffsetMs: serverClock(this.client.connection).offsetMs,
    });
    this.confirmRound();
    this.watchTimer();
    if (before && openedIn(before) !== openedIn(scene)) void this.device.flush();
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
      this.preparedRound = undefined;
      void this.outbox.flush();
    }
    // The next reading is the newer, even if the server has meanwhile lost the bell.
    if (!isUp) this.answered = undefined;
    this.wasUp = isUp;
    if (isUp) void this.prepare();
    this.confirmBells();
    this.tell();
  }

  /** Reads the table's rolls, and all that later rounds would need without a connection. */
  private async prepare(): Promise<void> {
    const { scene } = this;
    const round = scene?.round?.number;
    if (!scene || round === undefined || round === this.preparedRound || this.preparing) return;
    this.preparing = true;
    try {
      const seated = scene.round?.tables[this.table - 1];
      await Promise.all([seated && this.queue.catchUp(round), this.readScoring(scene)]);
      this.preparedRound = round;
      this.tell();
    } catch {
      // It is tried again when the server is next heard from.
      return;
    } finally {
      this.preparing = false;
    }
    await this.prepare();
  }

  /** For every target at once, so that a pad which can play one round can play them all. */
  private async readScoring(scene: Scene): Promise<void> {
    const { targets } = rulesOf(scene);
    const missing = [...new Set(targets)].filter((target) => !this.notes.scoring[target]);
    const charts = await Promise.all(
      missing.map(async (target) => {
        const round = targets.indexOf(target) + 1;
        return [target, await this.client.readScoring({ night: this.night, round })] as const;
      }),
    );
    this.note({ scoring: { ...this.notes.scoring, ...Object.fromEntries(charts) } });
  }
}
