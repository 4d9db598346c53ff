import {
  type Client,
  type DeviceQueue,
  Refused,
  type Scene,
  type StoredValue,
  createClient,
} from '../../../../client/index.js';
import { openedIn } from './table-view.js';

/** A table that this phone has kept score for in a round. The phone may since have moved, so it keeps the key. */
export interface Scored {
  readonly round: number;
  readonly table: number;
  readonly key: string | null;
  /** The server was seen to have the closing bell confirmed. */
  readonly confirmed?: boolean;
}

/** Keeps the pad's promise: once the bell has rung and its taps are in, it tells the server so. */
export class BellConfirmer {
  private readonly underWay = new Set<string>();
  /** The night's version after the latest confirmation. An older scene does not show that. */
  private version = 0;

  constructor(
    private readonly client: Client,
    private readonly night: string,
    private readonly device: DeviceQueue,
    private readonly stored: StoredValue<readonly Scored[]>,
  ) {}

  promise(round: number, table: number): void {
    this.replace({ round, table }, { round, table, key: this.client.connection.key ?? null });
  }

  /** False if a person has to: the score was another phone's, or some taps were refused. */
  willConfirm(round: number, table: number): boolean {
    const at = { round, table };
    return this.stored.read().some((each) => isSame(each, at)) && !this.holds(at, 'refused');
  }

  /** Call it whenever the server has been heard from. A failure is made good by the next call. */
  follow(scene: Scene, table: number): void {
    const { round } = scene;
    for (const scored of this.stored.read()) {
      if (scored.round < openedIn(scene) || scored.table !== table) {
        // The phone has moved on, so after one last word it forgets the table and its key.
        if (scored.confirmed) this.replace(scored);
        else void this.confirm(scored, { forget: true });
      } else if (scored.round === round?.number) {
        const silent = round.tables[table - 1]?.silent;
        const confirmed = round.bell !== null && !silent;
        if (silent && round.version >= this.version) void this.confirm(scored, { forget: false });
        if (confirmed !== scored.confirmed) this.replace(scored, { ...scored, confirmed });
      }
    }
  }

  private async confirm(scored: Scored, { forget }: { forget: boolean }): Promise<void> {
    const { round, table, key } = scored;
    const name = `${round}:${table}`;
    if (this.underWay.has(name) || this.holds(scored, 'waiting') || this.holds(scored, 'refused'))
      return;
    this.underWay.add(name);
    try {
      const client = createClient({ ...this.client.connection, key });
      this.version = (await client.confirmBell({ night: this.night, round, table }, {})).version;
      if (forget) this.replace(scored);
    } catch (error) {
      if (error instanceof Refused) this.replace(scored);
    } finally {
      this.underWay.delete(name);
    }
  }

  private holds({ round, table }: Place, list: 'waiting' | 'refused'): boolean {
    return this.device.held.some(
      (held) =>
        held.night === this.night &&
        held.table === table &&
        held.queue[list].some((each) => each.round === round),
    );
  }

  private replace(place: Place, ...scored: Scored[]): void {
    this.stored.write([...this.stored.read().filter((each) => !isSame(each, place)), ...scored]);
  }
}

type Place = Pick<Scored, 'round' | 'table'>;

function isSame(one: Place, other: Place): boolean {
  return one.round === other.round && one.table === other.table;
}
