export default {
  entry: [
    // Loaded by their paths: by the bundler, in a thread, or by Jest.
    'src/web/**/main.tsx',
    'src/web/worker/offline.ts',
    'src/**/*-thread.ts',
    'src/platform/files/read-sheets.ts',
    'test/support/kept-server.js',
    'test/**/*.{spec,long,browser}.ts',
    'test/access/permissions/*.ts',
    'test/types/*.ts',
    // Run by hand.
    'test/browser/other-browsers.ts',
    'scripts/*.mjs',
  ],
  ignoreExportsUsedInFile: true,
  // The pages' stylesheet imports the fonts, and Jest brings its own sequencer.
  ignoreDependencies: [/^@fontsource\//, '@jest/test-sequencer'],
  ignoreBinaries: ['openssl', 'pg_config'],
};
