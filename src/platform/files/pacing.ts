import { setImmediate as nextTurn } from 'node:timers/promises';

const BUSY_MS = 2;

/** A loop that lets other requests in every few milliseconds. */
export async function eachPaced<Item>(
  items: Iterable<Item>,
  visit: (item: Item) => unknown,
): Promise<void> {
  let since = performance.now();
  for (const item of items) {
    visit(item);
    if (performance.now() - since < BUSY_MS) continue;
    await nextTurn();
    since = performance.now();
  }
}
