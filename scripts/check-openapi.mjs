// Checks the built server's OpenAPI document by Redocly's recommended rules, without the network.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readDocument } from './api-document.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'headtable-openapi-'));
const file = join(scratch, 'openapi.json');
writeFileSync(file, JSON.stringify(await readDocument(), null, 2));

const { status } = spawnSync(
  'node_modules/.bin/redocly',
  ['lint', '--extends=recommended', '--format=stylish', file],
  {
    stdio: 'inherit',
    env: { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' },
  },
);
rmSync(scratch, { recursive: true });
process.exitCode = status ?? 1;
