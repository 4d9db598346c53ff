import {
  type Entry,
  type ListableStorage,
  type Models,
  type Scene,
  StoredValue,
  namesIn,
} from '../../../../client/index.js';
import { type Notes, openedIn, reseated, withAnswer } from './table-view.js';

const STORED = 'headtable:pad:';

/** A swap of chairs that was made on this phone. */
interface Swap {
  readonly round: number;
  readonly table: number;
  readonly seats: Models['Tally']['seats'];
  /** The night's version that has it. Infinity until the server has answered. */
  readonly version: number;
}

/** What a phone knows of a night: the server's last word, and its own notes. Both outlive a reload. */
export class KnownNight {
  private readonly storedScene: StoredValue<Scene | null>;
  private readonly storedNotes: StoredValue<Notes>;
  private lastWord: Scene | null;
  /** The answer to this phone's latest bell, which on a slow link comes long before the scene shows it. */
  private answered?: Models['Round'];
  private swapsTaken: Swap[] = [];

  constructor(
    private readonly night: string,
    private readonly storage?: ListableStorage,
  ) {
    this.storedScene = this.stored<Scene | null>('scene', null);
    this.storedNotes = this.stored<Notes>('notes', { scoring: {}, seats: {} });
    this.lastWord = this.storedScene.read();
  }

  /** Perhaps from before a reload or from another table. */
  get scene(): Scene | null {
    return this.lastWord;
  }

  get notes(): Notes {
    return this.storedNotes.read();
  }

  /** A tap goes to a seat, so the names must follow a swap of chairs before the server has it. */
  sceneWith(unsent: readonly Entry[]): Scene | null {
    const { scene } = this;
    const wanted = unsent.filter(({ hold }) => hold?.reason !== 'refused');
    // By the night's version, as a roll from the feed raises the round's before the chairs are read again.
    const unread = this.swapsTaken.filter(({ version }) => version > (scene?.night.version ?? 0));
    const swaps = [...unread, ...wanted.flatMap((entry) => this.swapIn(entry, Infinity))];
    if (!scene || swaps.length === 0) return scene;
    return { ...scene, round: swapped(scene.round, swaps), next: swapped(scene.next, swaps) };
  }

  /** An item that is forgotten with the night. */
  stored<Value>(name: string, initial: Value): StoredValue<Value> {
    return new StoredValue(this.storage, `${STORED}${this.night}:${name}`, initial);
  }

  note(news: Partial<Notes>): void {
    this.storedNotes.write({ ...this.notes, ...news });
  }

  /** Says whether what was read before this scene still holds. */
  take(read: Scene): 'continued' | 'restored' | 'restarted' {
    const before = this.scene;
    // The server was restored from a backup.
    const restored = !!before && read.night.version < before.night.version;
    // The start was taken back, and made again under other rules.
    const restarted = JSON.stringify(before?.night.rules) !== JSON.stringify(read.night.rules);
    if (restored) {
      this.answered = undefined;
      this.swapsTaken = [];
    }
    const scene = this.answered ? withAnswer(read, this.answered) : read;
    this.lastWord = scene;
    this.storedScene.write(scene);

    const { said, scoring, ownRound = 0 } = this.notes;
    const bellChanged =
      said?.round === scene.round?.number && said?.bellStood !== !!scene.round?.bell;
    this.note({
      scoring: restarted ? {} : scoring,
      said: bellChanged ? undefined : said,
      ownRound: scene.round && ownRound > openedIn(scene) ? ownRound : undefined,
    });
    return restored ? 'restored' : restarted ? 'restarted' : 'continued';
  }

  /** It is laid over the next scene that is taken, and any that is older than it. */
  setBellAnswer(round: Models['Round'] | undefined): void {
    this.answered = round;
  }

  takeSwap(entry: Entry, version: number): void {
    this.swapsTaken.push(...this.swapIn(entry, version));
  }

  forgetOtherNights(stillNeeded: readonly string[]): void {
    const needed = [this.night, ...stillNeeded];
    for (const name of namesIn(this.storage)) {
      if (name.startsWith(STORED) && !needed.some((id) => name.includes(id)))
        this.storage?.removeItem(name);
    }
  }

  private swapIn(entry: Entry, version: number): Swap[] {
    if (entry.operation !== 'changeChairs' || !entry.body) return [];
    const { night, round, table } = entry.parameters;
    return night === this.night ? [{ round, table, seats: entry.body.seats, version }] : [];
  }
}

function swapped(round: Models['Round'] | null, swaps: readonly Swap[]): Models['Round'] | null {
  if (!round) return null;
  const unseen = swaps.filter((swap) => swap.round === round.number);
  const tables = round.tables.map((tally) => {
    const seats = unseen.findLast(({ table }) => table === tally.table)?.seats;
    const hasSamePeople = seats?.every((player) => tally.seats.includes(player));
    return seats && hasSamePeople ? reseated(tally, seats) : tally;
  });
  return { ...round, tables };
}
