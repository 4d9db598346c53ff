import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { sendProblem } from './problem.filter.js';
import { type Problem, unavailable } from './problem.js';

const SWEEP_MS = 50;
/** Within the ten seconds that Docker waits before it kills. */
const GRACE_MS = 8000;

export function stopping(): Problem {
  return unavailable('This server is stopping. Send the same request again in a moment.');
}

/** On closing, lets the requests in hand finish, turns new ones away, and waits for nothing else. */
export function drainOnClose(fastify: FastifyInstance): void {
  const { server } = fastify;
  const sockets = new Set<Socket>();
  server.on('connection', (socket: Socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });

  let closing = false;
  fastify.addHook('onRequest', (_, reply, done) => {
    if (closing) sendProblem(reply, stopping());
    else done();
  });

  fastify.addHook('preClose', (done) => {
    closing = true;
    const deadline = performance.now() + GRACE_MS;
    // Node closes idle connections only once, and never one that a browser opened just in case.
    const sweep = setInterval(() => {
      server.closeIdleConnections();
      for (const socket of sockets) {
        if (socket.bytesRead === 0 || performance.now() > deadline) socket.destroy();
      }
      if (sockets.size === 0) clearInterval(sweep);
    }, SWEEP_MS).unref();
    done();
  });
}
