#!/usr/bin/env node
import { SetupError, readSettings } from '../settings.js';
import { serve } from './serve.js';

try {
  const [command] = process.argv.slice(2);
  if (command !== 'serve') throw new SetupError('Usage: headtable serve');
  await serve(readSettings(process.env));
} catch (error) {
  console.error(error instanceof SetupError ? `headtable: ${error.message}` : error);
  process.exitCode = 1;
}
