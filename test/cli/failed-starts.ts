import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect } from '@jest/globals';
import { forThisTest, headtable } from '../support/headtable-process.js';

export async function expectOneLine(args: string[], env: Record<string, string>, words: string) {
  const { code, stdout, stderr } = await headtable(args, { PORT: '0', ...env });
  expect({ code, stdout, stderr }).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^headtable: [^\n]+\n$/),
  });
  expect(stderr).toContain(words);
  return stderr;
}

/** A port of the test's own, where whoever calls is hung up on. */
export async function takenPort() {
  const squatter = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  forThisTest({ remove: () => squatter.close() });
  await once(squatter, 'listening');
  return String((squatter.address() as AddressInfo).port);
}
