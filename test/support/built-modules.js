import { createHash } from 'node:crypto';
import { relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';

/**
 * A Jest transformer that puts, in place of a file of src, its build as Node itself loads it.
 * Jest would load it afresh for every test file, in a sandbox where it runs at half the speed.
 */
async function standIn(path, { config }) {
  const name = ['dist', ...relative(config.rootDir, path).split(sep).slice(1)]
    .join('/')
    .replace(/\.ts$/, '.js');
  const exported = Object.keys(await import(pathToFileURL(`${config.rootDir}/${name}`)));
  const named = exported.filter((each) => each !== 'default');
  return `export const { ${named} } = await globalThis.outsideJest.import('${name}');`;
}

export default {
  processAsync: async (_, path, options) => ({ code: await standIn(path, options) }),
  getCacheKeyAsync: async (_, path, options) =>
    createHash('sha1')
      .update(await standIn(path, options))
      .digest('hex'),
};
