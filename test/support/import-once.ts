/**
 * Imports a package, or a JavaScript file by its path from the root, with Node's own loader.
 * Jest's would load it afresh for every test file. Imports from src do this by themselves.
 */
export function importOnce(name: string) {
  return globalThis.outsideJest.import(name);
}

/** The global object as those modules see it. Each test file has another, of its own. */
export const serverGlobals: typeof globalThis = globalThis.outsideJest.globals;
