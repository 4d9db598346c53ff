#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { run } from './program.js';

// Two needs in docs/performance.md fail with V8's own settings. With 1,000 nights in play, it would let
// the heap pass 1 GB between collections. And the embedded database must fit in 400 MB, while
// optimising its WebAssembly alone takes 500 MB on Node 24.
setFlagsFromString(
  process.env.DATABASE_URL
    ? '--heap-growing-percent=50'
    : '--no-wasm-tier-up --no-wasm-dynamic-tiering --optimize-for-size',
);

process.exitCode = await run(process.argv.slice(2), process.env);
