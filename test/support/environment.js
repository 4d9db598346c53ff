import { TestEnvironment } from 'jest-environment-node';

const ROOT = new URL('../../', import.meta.url);

/** Node's environment, with a way out of Jest's module loader: see import-once.ts. */
export default class Environment extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.outsideJest = {
      import: (name) => import(/^(dist|test)\//.test(name) ? new URL(name, ROOT).href : name),
      globals: globalThis,
    };
    // Dates pass between the tests and those modules, and `instanceof` must hold on both sides.
    this.global.Date = Date;
  }
}
