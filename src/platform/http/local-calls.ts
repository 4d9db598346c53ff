import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyRequest } from 'fastify';

const localSockets = new WeakSet<Socket>();

/** Serves HTTP on a connection that came through the socket in the embedded database's folder. */
export function takeLocalCall(server: Server, socket: Socket): void {
  localSockets.add(socket);
  server.emit('connection', socket);
}

export function isLocalCall(request: FastifyRequest): boolean {
  return localSockets.has(request.socket);
}
