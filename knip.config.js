export default {
  entry: [
    'src/cli/main.ts',
    'src/client/index.ts',
    // Loaded by their paths: by the bundler, in a thread, or by Jest.
    'src/web/**/main.tsx',
    'src/web/worker/offline.ts',
    'src/**/*-thread.ts',
    'test/**/*.{spec,long,browser}.ts',
    'test/access/permissions/*.ts',
    'test/types/*.ts',
    'scripts/*.mjs',
  ],
  ignoreExportsUsedInFile: true,
};
