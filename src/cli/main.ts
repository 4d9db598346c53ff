#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { run } from './program.js';

// With the embedded database the process must peak under 400 MB. Optimising Postgres's WebAssembly
// alone takes 500 MB on Node 24, and the heap would keep another 170 MB in reserve.
if (!process.env.DATABASE_URL)
  setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering --optimize-for-size');

process.exitCode = await run(process.argv.slice(2), process.env);
