import type { Client } from './client.js';
import { type ListableStorage, namesIn } from './device-queue.js';
import type { Problem } from './errors.js';
import { ROUTES } from './generated/routes.js';
import type { Models } from './models.js';
import type { OperationName } from './request.js';
import { StoredValue } from './stored-value.js';
import type { RollOrTurn, Tap } from './taps.js';

type WriteName = {
  [Name in OperationName]: (typeof ROUTES)[Name][0] extends 'GET' ? never : Name;
}[OperationName];

/** A call of one of the client's methods, as data. The outbox gives the body its `id`. */
export type Write = {
  [Name in WriteName]: {
    readonly operation: Name;
    readonly parameters: Parameters<Client[Name]>[0];
    readonly body?: Exclude<Parameters<Client[Name]>[1], Blob>;
  };
}[WriteName];

/** The lists in a dry run's answer. */
export interface Preview {
  readonly warnings?: readonly Models['Warning'][];
  /** For a round's correction these are its `roundChanges`, as the round may not count yet. */
  readonly changes?: readonly Models['SheetChange'][];
  /** Of late taps whose table has changed its chairs. */
  readonly movedMarks?: readonly Models['SheetChange'][];
}

export type Draft = Write & {
  /** What to call it while it waits, or if it is refused. */
  readonly label: string;
  /**
   * Entries with one subject, such as a guest or a match, each rest on those before them.
   * For what an entry makes, such as a walk-in, the subject is that entry's id.
   */
  readonly subject?: string;
  /** It is tried as a dry run first, and held for any warning, or any change that takes something away. */
  readonly askAbout?: readonly (keyof Preview)[];
  /** By player id, for wording its `changes`. */
  readonly names?: Readonly<Record<string, string>>;
};

/** Why an entry needs a person before it can go on. */
export type Hold =
  | { readonly reason: 'refused'; readonly problem: Problem }
  | { readonly reason: 'question'; readonly preview: Preview }
  | { readonly reason: 'late' }
  | { readonly reason: 'behind'; readonly entry: string };

/** What an outbox keeps on the device. Phones hold these across upgrades, so only add to it. */
export type Entry = Draft & {
  readonly id: string;
  /** Its place in the line. */
  readonly order: number;
  /** When it was made or last confirmed, by the device's clock. */
  readonly at: number;
  readonly key?: string | null;
  /** The ids of the taps that were waiting when it was made. */
  readonly afterTaps: readonly string[];
  readonly hold?: Hold;
};

/** Points that become unknown are no loss: a card or a bare winner often leaves them out. */
export function isLoss({ figure, from, to }: Models['SheetChange']): boolean {
  return (to ?? 0) < (from ?? 0) && !(figure === 'points' && to === null);
}

/** Whether `later` says all that `earlier` does, so that nobody need be asked about the earlier. */
export function replaces(later: Write, earlier: Write): boolean {
  const isSame = (part: keyof Write): boolean =>
    JSON.stringify(later[part]) === JSON.stringify(earlier[part]);
  const setsAll = ROUTES[later.operation][0] === 'PUT';
  return isSame('operation') && isSame('parameters') && (setsAll || isSame('body'));
}

export function restsOn({ subject }: Draft, earlier: Entry): boolean {
  return subject !== undefined && (subject === earlier.subject || subject === earlier.id);
}

function isClosingBell(entry: Entry): entry is Entry & { operation: 'ringBell' } {
  return entry.operation === 'ringBell' && entry.body?.kind === 'close';
}

/** The chairs and the closing bell decide how a tap counts, so while either is waiting, no tap may overtake an entry. */
export function holdsUpTaps(entries: readonly Entry[]): boolean {
  return entries.some(
    (entry) => !entry.hold && (entry.operation === 'changeChairs' || isClosingBell(entry)),
  );
}

export function countDueTaps(
  entries: readonly Entry[],
  taps: readonly Tap<RollOrTurn>[],
  night: string,
): number {
  const next = entries.find(({ hold }) => !hold);
  const inTurn =
    next && holdsUpTaps(entries)
      ? taps.slice(0, taps.findIndex(({ id }) => next.afterTaps.includes(id)) + 1)
      : taps;
  // Without its bell, the server would count a tiebreak as play from before it.
  const lateBells = entries
    .filter(isClosingBell)
    .filter(({ hold, parameters }) => hold?.reason === 'late' && parameters.night === night);
  const held = inTurn.findIndex(
    ({ round, thrown }) =>
      thrown?.beforeBell === false &&
      lateBells.some(({ parameters }) => parameters.round === round),
  );
  return held < 0 ? inTurn.length : held;
}

/** Each entry has an item of its own in the storage, so two tabs never overwrite each other's. */
export class StoredEntries {
  /** Those that the storage would not take. */
  private readonly inMemory = new Map<string, Entry>();

  constructor(
    private readonly storage: ListableStorage | undefined,
    private readonly prefix: string,
  ) {}

  get durable(): boolean {
    return this.inMemory.size === 0;
  }

  all(): Entry[] {
    const stored = namesIn(this.storage)
      .filter((name) => name.startsWith(this.prefix))
      .flatMap((name) => new StoredValue<Entry | null>(this.storage, name, null).read() ?? [])
      .filter(({ id }) => !this.inMemory.has(id));
    return [...stored, ...this.inMemory.values()].sort((one, other) => one.order - other.order);
  }

  put(entry: Entry): void {
    const item = new StoredValue(this.storage, this.prefix + entry.id, entry);
    item.write(entry);
    if (item.durable) this.inMemory.delete(entry.id);
    else this.inMemory.set(entry.id, entry);
  }

  remove(id: string): void {
    this.inMemory.delete(id);
    this.storage?.removeItem(this.prefix + id);
  }
}
