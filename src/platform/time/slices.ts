/** About as long as a roll takes to answer. */
const SLICE_MS = 1;

/** A long computation that yields wherever it may be paused. */
export type Steps<Result> = Generator<undefined, Result>;

const waiting: (() => void)[] = [];

/** Lets other requests be served. One waiter goes on in each turn of the event loop, however many there are. */
export function giveWay(): Promise<void> {
  return new Promise((resolve) => {
    if (waiting.push(resolve) === 1) setImmediate(resumeOne);
  });
}

function resumeOne(): void {
  waiting.shift()?.();
  if (waiting.length > 0) setImmediate(resumeOne);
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
