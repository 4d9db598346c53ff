import { once } from 'node:events';
import { readdirSync, utimesSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { checkZoneRules } from '../../src/cli/doctor.js';
import { createQuickDatabase } from '../support/database.js';
import { until } from '../support/eventually.js';
import { forThisTest, headtableHere, scratchFolder } from '../support/headtable-process.js';
import { Mailbox } from '../support/mailbox.js';
import { TestServer } from '../support/server.js';

/** A server with mail and backups, behind a proxy whose headers the test chooses. */
async function installation(settings = {}) {
  const server = new TestServer();
  const proxy: { headers: (given) => object } = {
    headers: () => ({ 'x-forwarded-for': '198.51.100.7' }),
  };
  const front = createServer((asked, answer) => {
    const headers = { host: asked.headers.host, ...proxy.headers(asked.headers) };
    request(server.url + asked.url, { headers }, (answered) =>
      answered.pipe(answer.writeHead(answered.statusCode, answered.headers)),
    ).end();
  }).listen(0, '127.0.0.1');
  await once(front, 'listening');
  const mailbox = await new Mailbox().open();
  const backups = scratchFolder();
  const env = {
    ...forThisTest(await createQuickDatabase()).env,
    ...mailbox.env(`http://127.0.0.1:${front.address().port}`),
    HEADTABLE_BACKUP_DIR: backups,
    HEADTABLE_BACKUPS_KEPT: '2',
    ...settings,
  };
  await server.start(env);
  forThisTest({ remove: () => Promise.all([server.stop(), mailbox.close(), front.close()]) });
  await until(() => readdirSync(backups).some((name) => name.endsWith('.backup')));

  const PORT = new URL(server.url).port;
  const doctor = (...args: string[]) => headtableHere(['doctor', ...args], { ...env, PORT });
  return { doctor, proxy, mailbox, backups, server, front };
}

describe('headtable doctor', () => {
  test('finds a sound installation sound, and then each fault with its remedy', async () => {
    const { doctor, proxy, mailbox, backups, server, front } = await installation({
      HEADTABLE_TRUST_PROXY: 'loopback',
    });
    const sound = await doctor('--mail-to', 'ann@example.org');
    expect(sound).toMatchObject({ code: 0, stdout: expect.not.stringContaining('fault') });
    expect(mailbox.to('ann@example.org')).toMatchObject([{ subject: 'A test from Headtable' }]);

    proxy.headers = (given) => ({ 'x-forwarded-for': given['x-forwarded-for'] });
    mailbox.refusesAt = { sender: '550 5.4.5 Daily quota exceeded' };
    for (const name of readdirSync(backups)) utimesSync(join(backups, name), 0, 0);
    const ailing = await doctor();
    expect(ailing.code).toBe(1);
    expect(ailing.stdout).toMatch(/fault Proxy: Visitors can claim.*\n.*replace X-Forwarded-For/);
    expect(ailing.stdout).toMatch(/fault Mail: .*quota.*\n.*HEADTABLE_SMTP_URL/);
    expect(ailing.stdout).toMatch(/fault Backups: .*last two days/);

    front.close().closeAllConnections();
    await server.stop();
    const { stdout } = await doctor();
    expect(stdout).toMatch(/fault Server: Nothing answers.*\n.*headtable serve/);
    expect(stdout).toMatch(/fault Address: .*does not lead to Headtable/);
  });

  test('names the proxy that the server does not trust', async () => {
    const { code, stdout } = await (await installation()).doctor();
    expect([code, stdout]).toEqual([1, expect.stringContaining('HEADTABLE_TRUST_PROXY=127.0.0.1')]);
  });

  test.each([
    ['2026c', '2027-03-01', 'ok'],
    ['2026c', '2027-08-01', 'note'],
    ['2027a', '2027-08-01', 'ok'],
  ])('finds the zone rules of %s on %s %s', (version, day, verdict) => {
    expect(checkZoneRules(version, new Date(day)).verdict).toBe(verdict);
  });
});
