import {
  type Client,
  type Models,
  type Scene,
  Unanswered,
  watchNight,
} from '../../../../client/index.js';

const CHECK_EVERY_MS = 5000;
/** With no answer for this long the scorekeeper is told, though one may still come. */
const SLOW_MS = 2500;
/** A feed that has missed one of these leaves the wrong round on the screen. */
const ROUND_EVENTS = ['BellRung', 'BellTakenBack', 'NightFinished'];

interface Listeners {
  readonly onScene: (scene: Scene) => void;
  readonly onEvent: (event: Models['NightEvent']) => void;
  readonly onChange: () => void;
}

/**
 * A table's watch on its night. A connection can die with no sign, and heartbeats are too far
 * apart to show that within a round, so it asks the server whenever the feed has been quiet.
 */
export class NightLink {
  state: 'checking' | 'up' | 'down' = 'checking';
  /** Why the server will not show the night. */
  error?: Error;

  private watch = new AbortController();
  private timer?: ReturnType<typeof setTimeout>;
  private version = 0;
  /** The version of the feed's latest event. On a slow link the scene is well behind it. */
  private heard = 0;

  constructor(
    private readonly client: Client,
    private readonly at: { night: string; table: number },
    private readonly listeners: Listeners,
  ) {}

  /** Drops any connection, and reads the night afresh. */
  start(state = this.state): void {
    this.stop();
    const { signal } = (this.watch = new AbortController());
    this.heard = 0;
    this.set(state);
    this.expectNews();
    watchNight(this.client, this.at.night, {
      table: this.at.table,
      signal,
      onEvent: (event) => {
        this.heard = event.version;
        this.listeners.onEvent(event);
      },
      onScene: (scene) => {
        this.version = scene.night.version;
        this.error = undefined;
        this.listeners.onScene(scene);
        this.heardFromServer();
      },
      onLink: (connected) => {
        if (signal.aborted) return;
        if (connected) this.heardFromServer();
        else this.set('down');
      },
    }).catch((error: unknown) => {
      if (signal.aborted) return;
      this.stop();
      this.error = error as Error;
      this.set('down');
    });
  }

  stop(): void {
    this.watch.abort();
    clearTimeout(this.timer);
  }

  private set(state: NightLink['state']): void {
    this.state = state;
    this.listeners.onChange();
  }

  private expectNews(): void {
    this.after(SLOW_MS, () => {
      this.set('down');
    });
  }

  private heardFromServer(): void {
    this.after(CHECK_EVERY_MS, () => void this.check());
    this.set('up');
  }

  private after(milliseconds: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, milliseconds);
  }

  private async check(): Promise<void> {
    const { signal } = this.watch;
    this.expectNews();
    const known = (): number => Math.max(this.version, this.heard);
    const query = { night: this.at.night, after: known(), types: ROUND_EVENTS, limit: 1 };
    try {
      const { items } = await this.client.listNightEvents(query);
      if (signal.aborted) return;
      if (items.some(({ version }) => version > known())) this.start();
      else this.heardFromServer();
    } catch (error) {
      if (!signal.aborted) this.start(error instanceof Unanswered ? 'down' : this.state);
    }
  }
}
