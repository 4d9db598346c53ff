// Fastify's plugins require() these ESM-only packages. Before Node 24.9 Jest needs them converted
// for that, and from then on it loads them as modules, so they must not be.
const esmOnly = `/node_modules/(path-to-regexp|cookie|content-disposition)/`;
const [major, minor] = process.versions.node.split('.').map(Number);
const requiresEsm = major > 24 || (major === 24 && minor >= 9);

// As in tsconfig.json.
const typescript = {
  swcrc: false,
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
};

export default {
  testEnvironment: '<rootDir>/test/support/environment.js',
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.spec.ts'],
  globalSetup: '<rootDir>/test/support/global-setup.js',
  testSequencer: '<rootDir>/test/support/sequencer.js',
  testTimeout: 120_000,
  maxWorkers: 2,
  maxConcurrency: 8,
  // Time for a worker's shared server to notice that no file is coming, and stop.
  workerGracefulExitTimeout: 15_000,
  openHandlesTimeout: 15_000,
  // Node never frees the modules that Jest loads for a test file.
  workerIdleMemoryLimit: '2000MB',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    // The pages are bundled, so their files have no build of their own.
    '[/\\\\]src[/\\\\](?!web[/\\\\]).*\\.ts$': '<rootDir>/test/support/built-modules.js',
    '\\.ts$': ['@swc/jest', typescript],
    [`${esmOnly}.*\\.js$`]: ['@swc/jest', { swcrc: false }],
  },
  transformIgnorePatterns: [requiresEsm ? '/node_modules/' : `^(?!.*${esmOnly}).*/node_modules/`],
};
