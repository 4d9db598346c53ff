import { STATUS_CODES, maxHeaderSize } from 'node:http';
import type { Socket } from 'node:net';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { isOutage } from '../database/outage.js';
import { logProblem } from './logging.js';
import { PROBLEMS } from './problem-codes.js';
import { Problem, invalid, notFound, unavailable } from './problem.js';

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    sendProblem(host.switchToHttp().getResponse<FastifyReply>(), error);
  }
}

export function sendProblem(reply: FastifyReply, error: unknown): void {
  const problem = error instanceof Problem ? error : explain(error, reply);
  reply.status(PROBLEMS[problem.code][0]);
  logProblem(reply, problem.code, error);
  void reply.headers(problem.headers).type('application/problem+json').send(documentOf(problem));
}

/** Answers a request that was too malformed to reach any route. */
export function refuseUnreadable({ code }: NodeJS.ErrnoException, socket: Socket): void {
  const problem =
    code === 'HPE_HEADER_OVERFLOW'
      ? new Problem('too-large', `The address and headers may be at most ${maxHeaderSize} bytes.`)
      : invalid('', 'The request is not valid HTTP, or took too long to arrive.');
  const [status] = PROBLEMS[problem.code];
  const document = documentOf(problem);
  const head = [
    `HTTP/1.1 ${status} ${String(STATUS_CODES[status])}`,
    'content-type: application/problem+json',
    `content-length: ${Buffer.byteLength(document)}`,
    'connection: close',
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${document}`);
  socket.destroy();
}

function documentOf({ code, detail, members }: Problem): string {
  const [status, title] = PROBLEMS[code];
  const type = `urn:headtable:problem:${code}`;
  return JSON.stringify({ type, title, status, code, detail, ...members });
}

function explain(error: unknown, { request }: FastifyReply): Problem {
  const status =
    error instanceof HttpException
      ? error.getStatus()
      : (error as { statusCode?: number } | null)?.statusCode;
  if (status === 404 || status === 414) return noRoute(request);
  if (status === 413) {
    const mebibytes = request.routeOptions.bodyLimit / 2 ** 20;
    return new Problem(
      'too-large',
      `The body may be at most ${mebibytes} MiB. Send less at a time.`,
    );
  }
  if (status !== undefined && status >= 400 && status < 500) {
    return invalid(
      '',
      'The request cannot be read. Check its address, Content-Type and Content-Length.',
    );
  }
  // Prisma's code for a row that is not there: it was deleted after the guard had found it.
  if ((error as { code?: string } | null)?.code === 'P2025') return notFound('such thing any more');
  if (isOutage(error))
    return unavailable('The database is not answering. Send the same request again in a moment.');
  return new Problem(
    'internal-error',
    `The server failed. Its log has the cause, under request ${request.id}.`,
  );
}

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'];

function noRoute({ server, method, url }: FastifyRequest): Problem {
  const allowed = METHODS.filter((each) => Boolean(server.findRoute({ method: each, url })));
  if (allowed.length === 0 || allowed.includes(method))
    return new Problem('not-found', `There is no such ${method} route. /docs lists them all.`);
  const allow = allowed.join(', ');
  return new Problem(
    'method-not-allowed',
    `This address takes ${allow}, and not ${method}.`,
    {},
    { allow },
  );
}
