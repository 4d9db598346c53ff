import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { foundClub } from '../support/club.js';
import { scratchFolder } from '../support/headtable-process.js';
import { useSharedServer } from '../support/server.js';

const server = useSharedServer();

test("the commands of a club's year through the API print what the page says they do", async () => {
  const club = await foundClub(server);
  const blocks = [
    ...readFileSync('docs/club-by-api.md', 'utf8').matchAll(/^```(\w+)\n(.*?)^```$/gms),
  ];
  const inLanguage = (wanted: string) =>
    blocks.flatMap(([, language, block]) => (language === wanted ? block : [])).join('');
  const script = inLanguage('sh')
    .replace(/^URL=.*$/m, `URL=${server.url}`)
    .replace('paste-the-club-id-here', club.id)
    .replace('paste-the-organiser-key-here', club.api.key);
  expect(script).toContain(server.url);

  const { stdout } = await promisify(execFile)('bash', ['-euo', 'pipefail', '-c', script], {
    cwd: scratchFolder(),
  });
  expect(stdout).toBe(inLanguage('text'));
  expect(stdout).toContain('12 nights');
});
