import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { isOutage } from '../database/outage.js';
import { PROBLEMS } from './problem-codes.js';
import { Problem, invalid } from './problem.js';

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    sendProblem(host.switchToHttp().getResponse<FastifyReply>(), error);
  }
}

export function sendProblem(reply: FastifyReply, error: unknown): void {
  const { code, detail, members, headers } =
    error instanceof Problem ? error : explain(error, reply);
  const [status, title] = PROBLEMS[code];
  void reply
    .status(status)
    .headers(headers)
    .type('application/problem+json')
    .send(
      JSON.stringify({
        type: `urn:headtable:problem:${code}`,
        title,
        status,
        code,
        detail,
        ...members,
      }),
    );
}

function explain(error: unknown, { request, log }: FastifyReply): Problem {
  const status =
    error instanceof HttpException
      ? error.getStatus()
      : (error as { statusCode?: number } | null)?.statusCode;
  if (status === 404 || status === 414) {
    return new Problem(
      'not-found',
      `There is no such ${request.method} route. /docs lists them all.`,
    );
  }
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
  if (isOutage(error)) {
    log.warn({ err: error }, 'The database is away');
    return new Problem(
      'unavailable',
      'The database is not answering. Send the same request again in a moment.',
      {},
      { 'retry-after': '1' },
    );
  }
  log.error({ err: error }, 'A request failed');
  return new Problem(
    'internal-error',
    `The server failed. Its log has the cause, under request ${request.id}.`,
  );
}
