import type { Client, RollOrTurn, RollQueue, Scene } from '../../../../client/index.js';
import type { KnownNight } from './known-night.js';
import { rulesOf } from './table-view.js';

/** Reads a table's rolls, and all that later rounds would need without a connection. */
export class Preparation {
  /** The round whose rolls have been read since the connection was made. */
  round?: number;

  private underWay = false;

  constructor(
    private readonly client: Client,
    private readonly known: KnownNight,
    private readonly table: number,
    private readonly queue: RollQueue<RollOrTurn>,
    private readonly onReady: () => void,
  ) {}

  /** Has the next run read the rolls again. */
  reset(): void {
    this.round = undefined;
  }

  async run(): Promise<void> {
    const { scene } = this.known;
    const round = scene?.round?.number;
    if (!scene || round === undefined || round === this.round || this.underWay) return;
    this.underWay = true;
    try {
      const seated = scene.round?.tables[this.table - 1];
      await Promise.all([seated && this.queue.catchUp(round), this.readScoring(scene)]);
      this.round = round;
      this.onReady();
    } catch {
      // It is tried again when the server is next heard from.
      return;
    } finally {
      this.underWay = false;
    }
    await this.run();
  }

  /** For every target at once, so that a pad which can play one round can play them all. */
  private async readScoring(scene: Scene): Promise<void> {
    const { known } = this;
    const { targets } = rulesOf(scene);
    const missing = [...new Set(targets)].filter((target) => !known.notes.scoring[target]);
    const charts = await Promise.all(
      missing.map(async (target) => {
        const round = targets.indexOf(target) + 1;
        return [target, await this.client.readScoring({ night: scene.night.id, round })] as const;
      }),
    );
    known.note({ scoring: { ...known.notes.scoring, ...Object.fromEntries(charts) } });
  }
}
