import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, expect, test } from '@jest/globals';
import { openNight } from '../support/bunko-night.js';
import { createDatabase } from '../support/database.js';
import { follow } from '../support/feed.js';
import { until } from '../support/eventually.js';
import { ServerProcess, forThisTest, headtableHere } from '../support/headtable-process.js';
import { RollingTables } from '../support/rolling-tables.js';

async function nightInPlay() {
  const { env } = forThisTest(await createDatabase());
  const server = await new ServerProcess(env).start();
  return { env, server, night: await openNight(server, { people: 24 }) };
}

async function rawConnection(url: string) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => undefined);
  await once(socket, 'connect');
  let received = '';
  socket.on('data', (bytes) => (received += bytes));
  const closed = new Promise<string>((resolve) => socket.on('close', () => resolve(received)));
  return { socket, closed, received: () => received };
}

describe('a server that ends in mid-round', () => {
  test('killed three times under load, it has every acknowledged roll exactly once', async () => {
    const { env, server, night } = await nightInPlay();
    const tables = forThisTest(new RollingTables(night));
    for (let kills = 0; kills < 3; kills++) {
      await tables.advance();
      expect(await server.process.signal('SIGKILL')).toBe('SIGKILL');
      await server.start();
    }
    await tables.advance();

    await tables.expectEveryRollOnce();
    expect([...tables.otherStatuses]).toEqual([]);
    expect(await headtableHere(['verify'], env)).toMatchObject({ code: 0 });
  });

  test('told to stop, it finishes the writes in hand, turns new ones away and ends the feeds', async () => {
    const { server, night } = await nightInPlay();
    const feed = await follow(night.api, `${night.path}/live`);
    const unused = await rawConnection(server.url);
    const [inHand, late] = [await rawConnection(server.url), await rawConnection(server.url)];

    const body = '{"name":"Last One In"}';
    const head = [
      `POST ${night.club.path}/players HTTP/1.1`,
      'Host: hall',
      `Authorization: Bearer ${night.api.key}`,
      'Content-Type: application/json',
      `Content-Length: ${body.length}`,
    ].join('\r\n');
    inHand.socket.write(`${head}\r\nExpect: 100-continue\r\n\r\n`);
    late.socket.write(head);
    await until(() => inHand.received().includes('100 Continue'));
    const tables = forThisTest(new RollingTables(night));
    await tables.advance();

    const ended = server.process.signal('SIGTERM');
    // Both end while the write is still in hand, so neither had to wait for the last resort.
    await until(() => feed.ended);
    await unused.closed;
    late.socket.write(`\r\n\r\n${body}`);
    expect(await late.closed).toMatch(/^HTTP\/1.1 503.*problem\+json.*"code":"unavailable"/s);
    inHand.socket.write(body);
    expect(await inHand.closed).toContain('HTTP/1.1 201');
    expect(await ended).toBe(0);

    await server.start();
    await tables.advance();
    await tables.expectEveryRollOnce();
    expect([...tables.otherStatuses].filter((status) => status !== 503)).toEqual([]);
    const players = await night.api.all(`${night.club.path}/players`);
    expect(players.filter(({ name }) => name === 'Last One In')).toHaveLength(1);
  });
});
