#!/usr/bin/env node
import { SetupError } from '../platform/settings.js';
import { program } from './program.js';

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof SetupError ? `headtable: ${error.message}` : error);
  process.exitCode = 1;
}
