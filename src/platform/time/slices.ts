/** The longest that other requests wait for a long computation. */
const SLICE_MS = 2;

/** A long computation that yields wherever it may be paused. */
export type Steps<Result> = Generator<undefined, Result>;

/** Lets other requests be served. */
export function giveWay(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** Runs a computation to its end without holding up the process. */
export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  for (let since = performance.now(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - since < SLICE_MS) continue;
    await giveWay();
    since = performance.now();
  }
}

export function eachInSlices<Item>(
  items: Iterable<Item>,
  visit: (item: Item) => unknown,
): Promise<void> {
  function* steps(): Steps<void> {
    for (const item of items) {
      visit(item);
      yield;
    }
  }
  return inSlices(steps());
}
