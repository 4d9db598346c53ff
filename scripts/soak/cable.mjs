import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Carries the replicas' connections to Postgres, so that a fault can strike at a chosen packet. */
export async function cableTo(databaseUrl) {
  const url = new URL(databaseUrl);
  const port = Number(url.port);
  const sockets = new Set();
  let armed;

  const server = createServer((replica) => {
    const postgres = connect(port, '127.0.0.1');
    for (const [from, to] of [
      [replica, postgres],
      [postgres, replica],
    ]) {
      sockets.add(from.setNoDelay());
      from.on('error', () => undefined).on('close', () => sockets.delete(from) && to.destroy());
      from.on('data', (bytes) => {
        if (armed && armed.packets-- === 0) armed.strike(from);
        if (!from.destroyed) to.write(bytes);
      });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = server.address().port;

  return {
    url: url.href,
    cutAll: () => sockets.forEach((socket) => socket.destroy()),
    /** Calls `fault` with the socket that a later packet came from, before that packet is passed on. */
    after: (packets, fault) =>
      new Promise((resolve) => (armed = { packets, strike: (socket) => resolve(fault(socket)) })),
  };
}
