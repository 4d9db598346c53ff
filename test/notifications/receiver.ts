import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { forThisTest } from '../support/headtable-process.js';

/** A receiver of webhooks on loopback. While `status` is null it never answers. */
export async function startReceiver(status: number | null = 200) {
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => null);
    if (body === null) return;
    receiver.messages.push({
      path: request.url,
      headers: request.headers,
      body,
      event: JSON.parse(body),
    });
    if (receiver.status !== null) response.writeHead(receiver.status, receiver.headers).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const receiver = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`,
    status,
    headers: { location: '/moved' } as Record<string, string>,
    messages: [],
    remove: () => server.close().closeAllConnections(),
  };
  return forThisTest(receiver);
}
