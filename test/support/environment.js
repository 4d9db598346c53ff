import { AsyncLocalStorage } from 'node:async_hooks';
import { TestEnvironment } from 'jest-environment-node';
import * as keptServer from './kept-server.js';

const ROOT = new URL('../../', import.meta.url);

// Jest makes a storage for each test file and never disables it. Before Node 24 each one then slows
// every later promise of the worker, and keeps its file in memory.
const storages = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...args) {
  storages.add(this);
  return run.apply(this, args);
};

/** Node's environment, with a way out of Jest's module loader: see import-once.ts. */
export default class Environment extends TestEnvironment {
  async setup() {
    keptServer.keep();
    await super.setup();
    this.global.outsideJest = {
      import: (name) => import(/^(dist|test)\//.test(name) ? new URL(name, ROOT).href : name),
      globals: globalThis,
    };
    // These pass between the tests and those modules, and `instanceof` must hold on both sides.
    Object.assign(this.global, { Date, Map, Set });
  }

  async teardown() {
    for (const storage of storages) storage.disable();
    storages.clear();
    keptServer.release();
    await super.teardown();
  }
}
