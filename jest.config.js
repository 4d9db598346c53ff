// Fastify's plugins require() these ESM-only packages. Before Node 24.9 Jest needs them converted
// for that, and from then on it loads them as modules, so they must not be.
const esmOnly = `/node_modules/(path-to-regexp|cookie|content-disposition)/`;
const [major, minor] = process.versions.node.split('.').map(Number);
const requiresEsm = major > 24 || (major === 24 && minor >= 9);

export default {
  testEnvironment: 'node',
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.spec.ts'],
  globalSetup: '<rootDir>/test/support/global-setup.js',
  testTimeout: 120_000,
  maxWorkers: 2,
  // Every test file leaves an embedded Postgres behind in its worker's memory.
  workerIdleMemoryLimit: '1500MB',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': ['ts-jest', { useESM: true, tsconfig: 'test/tsconfig.json' }],
    [`${esmOnly}.*\\.js$`]: '<rootDir>/test/support/esm-to-commonjs.cjs',
  },
  transformIgnorePatterns: [requiresEsm ? '/node_modules/' : `^(?!.*${esmOnly}).*/node_modules/`],
};
