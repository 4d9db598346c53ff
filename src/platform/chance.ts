import { randomInt } from 'node:crypto';

// The rules have no random source. Chance enters here, once, before a command is queued.

export function throwDie(): number {
  return randomInt(1, 7);
}

export function shuffled<Item>(items: readonly Item[]): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(randomInt(result.length + 1), 0, item);
  return result;
}
