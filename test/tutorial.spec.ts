import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { ADMIN_KEY } from './support/api.js';
import { useSharedServer } from './support/server.js';

const server = useSharedServer();

test("the tutorial's commands print what it says they do", async () => {
  const tutorial = readFileSync('docs/tutorial.md', 'utf8');
  const blocks = (language: string) =>
    [...tutorial.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, 'gms'))]
      .map(([, block]) => block)
      .join('');
  const script = blocks('sh')
    .replace(/^URL=.*$/m, `URL=${server.url}`)
    .replace('paste-the-admin-key-here', ADMIN_KEY);
  expect(script).toContain(server.url);

  const { stdout } = await promisify(execFile)('bash', ['-euo', 'pipefail', '-c', script]);
  expect(stdout).toBe(blocks('text'));
  expect(stdout).toContain('1. Alma');
});
