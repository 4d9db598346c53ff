import { setTimeout as sleep } from 'node:timers/promises';

/** Tries a check until it passes. The limit is only there to end a failing test. */
export async function eventually<Value>(check: () => Value | Promise<Value>, seconds = 60) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(30);
    }
  }
}

export function until(condition: () => unknown, seconds?: number) {
  return eventually(async () => {
    if (!(await condition())) throw new Error(`Gave up waiting until ${condition}`);
  }, seconds);
}
