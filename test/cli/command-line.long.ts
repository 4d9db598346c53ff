import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { headtable, scratchFolder } from '../support/headtable-process.js';
import { expectOneLine, takenPort } from './failed-starts.js';

describe('the command line', () => {
  test('--help lists every command, and --version gives the version', async () => {
    const help = await headtable(['--help']);
    expect(help.code).toBe(0);
    for (const command of ['serve', 'demo', 'verify', 'rebuild', 'backup', 'restore'])
      expect(help.stdout).toMatch(new RegExp(`^  ${command} `, 'm'));

    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(await headtable(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  });

  test.each([
    [['juggle'], {}, "unknown command 'juggle'"],
    [['backup'], {}, "missing required argument 'file'"],
    [['demo', '--pace', 'brisk'], {}, 'Give a number of milliseconds'],
    [['serve'], { PORT: 'eighty' }, 'PORT must be a whole number from 0 to 65535, not "eighty".'],
    [['verify'], {}, 'There is no database in ./headtable-data'],
  ])('%j with %j gets one clear line', async (args, env, words) => {
    await expectOneLine(args, env, words);
  });

  test('a data folder that cannot be one gets one clear line', async () => {
    const file = join(scratchFolder(), 'a file');
    writeFileSync(file, '');
    await expectOneLine(['serve'], { HEADTABLE_DATA_DIR: file }, 'Check HEADTABLE_DATA_DIR');
  });

  test('a database that does not answer gets one clear line, without its password', async () => {
    const DATABASE_URL = `postgres://club:sesame@127.0.0.1:${await takenPort()}/club`;
    const line = await expectOneLine(['serve'], { DATABASE_URL }, 'Cannot use the database');
    expect(line).not.toContain('sesame');
  });
});
