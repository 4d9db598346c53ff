// Fastify's plugins require() these ESM-only packages, which Jest allows only from Node 24.9.
const esmOnly = `/node_modules/(path-to-regexp|cookie|content-disposition)/`;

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
  transformIgnorePatterns: [`^(?!.*${esmOnly}).*/node_modules/`],
};
