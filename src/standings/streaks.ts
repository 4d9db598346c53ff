export interface Run<Item> {
  readonly longest: number;
  /** The length of the run that reaches the last item. */
  readonly current: number;
  /** The item with which `longest` was first reached. */
  readonly reachedAt: Item | undefined;
}

/** Measures the unbroken runs of items that pass a test. */
export function runOf<Item>(items: readonly Item[], passes: (item: Item) => boolean): Run<Item> {
  let [longest, current] = [0, 0];
  let reachedAt: Item | undefined;
  for (const item of items) {
    current = passes(item) ? current + 1 : 0;
    if (current > longest) [longest, reachedAt] = [current, item];
  }
  return { longest, current, reachedAt };
}
