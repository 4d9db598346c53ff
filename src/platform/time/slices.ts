/** About as long as a roll takes to answer. */
const SLICE_MS = 1;
/**
 * For this long after an urgent task begins or ends, long work rests between its slices. One that takes
 * longer may be waiting for the long work's own connection.
 */
const ALERT_MS = 50;
/** That leaves a core to the database and the garbage collector, which a roll would otherwise queue behind. */
const REST_MS = 2;
/** A busy server always has something urgent in hand, and long work must still get on. */
const MAX_RESTS = 3;
/** A commit has so many events when they come faster than they can be answered, or in a batch. */
const CROWD = 8;
const CROWDED_FOR_MS = 250;

/** A long computation that yields wherever it may be paused. */
export type Steps<Result> = Generator<undefined, Result>;

const waiting: (() => void)[] = [];
let urgentTasks = 0;
let lastUrgentAt = -Infinity;
let lastCrowdAt = -Infinity;

/** Lets other requests be served. One waiter goes on in each turn of the event loop, however many there are. */
export function giveWay(): Promise<void> {
  return new Promise((resolve) => {
    if (waiting.push(resolve) === 1) setImmediate(resumeOne);
  });
}

/** While `task` runs, those who give way rest longer between their slices. */
export async function urgently<Result>(task: Promise<Result>, writes = 1): Promise<Result> {
  urgentTasks++;
  lastUrgentAt = performance.now();
  if (writes >= CROWD) lastCrowdAt = lastUrgentAt;
  try {
    return await task;
  } finally {
    urgentTasks--;
    lastUrgentAt = performance.now();
  }
}

/** True just after a commit of many events, when their rate matters more than any pause. */
export function isCrowded(): boolean {
  return performance.now() - lastCrowdAt < CROWDED_FOR_MS;
}

function resumeOne(rests = 0): void {
  const isAlert = performance.now() - lastUrgentAt < ALERT_MS;
  if (isAlert && rests < (urgentTasks > 0 ? MAX_RESTS : 1)) {
    setTimeout(resumeOne, REST_MS, rests + 1);
    return;
  }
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
