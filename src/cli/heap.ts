import { type PerformanceEntry, PerformanceObserver, constants } from 'node:perf_hooks';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import type { Settings } from '../platform/settings.js';
import { isCrowded } from '../platform/time/slices.js';

const GROWTH_BYTES = 55 * 2 ** 20;
const LEAST_GROWTH = 0.2;
const MOST_GROWTH = 1.2;

/** Sets V8 for short pauses and little memory. That holds for the whole process, so it is the command's job. */
export function tuneHeap({ databaseUrl }: Settings): void {
  limitGrowth();
  paceYoungCollections();
  new PerformanceObserver((list) => {
    if (list.getEntries().some(isFullCollection)) limitGrowth();
    paceYoungCollections();
  }).observe({ type: 'gc' });
  // Optimising Prisma's WebAssembly takes tens of megabytes that are never given back, for code
  // whose results are cached. The embedded database is WebAssembly too, and does need it.
  if (databaseUrl !== null) setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
}

/**
 * Every request waits during a full collection, so a small heap may double before the next.
 * A large one is mostly nights in play, and gets no more room for garbage than a small one.
 */
function limitGrowth(): void {
  const wanted = GROWTH_BYTES / getHeapStatistics().used_heap_size;
  const growth = Math.min(Math.max(wanted, LEAST_GROWTH), MOST_GROWTH);
  setFlagsFromString(`--heap-growing-percent=${Math.round(100 * growth)}`);
}

/** Collecting young objects often keeps the pauses short. Few survive a crowd of rolls, so there seldom is cheaper. */
function paceYoungCollections(): void {
  setFlagsFromString(`--minor-gc-task-trigger=${isCrowded() ? 80 : 25}`);
}

function isFullCollection(entry: PerformanceEntry): boolean {
  const { detail } = entry as { detail?: { kind: number } };
  return detail?.kind === constants.NODE_PERFORMANCE_GC_MAJOR;
}
