import { setTimeout as sleep } from 'node:timers/promises';

/** Tries a check until it passes, for what the server does after it has answered. */
export async function eventually<Value>(check: () => Value | Promise<Value>, seconds = 30) {
  const deadline = performance.now() + seconds * 1000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await sleep(50);
    }
  }
}
