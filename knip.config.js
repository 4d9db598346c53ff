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
  // The stylesheet imports the fonts, a test reads MDN's data as a file, and Jest brings its sequencer.
  ignoreDependencies: [/^@fontsource\//, '@mdn/browser-compat-data', '@jest/test-sequencer'],
  ignoreBinaries: ['docker-compose', 'firefox-esr', 'openssl', 'pg_config', 'WebKitWebDriver'],
};
