import type { LoggerService } from '@nestjs/common';
import {
  type FastifyBaseLogger,
  type FastifyReply,
  type FastifyRequest,
  type FastifyServerOptions,
  LogController,
} from 'fastify';
import type { Settings } from '../settings.js';
import type { ProblemCode } from './problem-codes.js';
import { Problem } from './problem.js';

/** A key as the server makes them, and whatever was sent in its place in an address. */
const SECRETS = /ht_[\w-]{32}|(?<=[?&]key=)[^&"\\\s]+/g;
const ID_OR_NUMBER = /^([0-9a-f-]{36}|\d{1,9})$/i;
/** Past this, whatever reads the log has stalled, and lines are dropped rather than hoarded. */
const MAX_UNWRITTEN_BYTES = 2 ** 20;

type Logging = Pick<FastifyServerOptions, 'logger' | 'logController' | 'childLoggerFactory'>;

/** One line of JSON for each entry, on stderr. */
export function logging({ logLevel }: Settings): Logging {
  return {
    logger: {
      level: logLevel,
      formatters: { level: (level) => ({ level }) },
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
      serializers: { err: describeError },
      stream: { write },
    },
    logController: new RequestLog(logLevel === 'debug'),
    // Most requests log nothing, so none is given a logger of its own.
    childLoggerFactory: (logger) => logger,
  };
}

export function logProblem(reply: FastifyReply, code: ProblemCode, cause: unknown): void {
  const entry = { ...describe(reply), code };
  const err = cause instanceof Problem ? undefined : cause;
  if (code === 'internal-error') reply.log.error({ ...entry, err }, 'failed');
  else if (code === 'unavailable') reply.log.warn({ ...entry, err }, 'unavailable');
  else reply.log.info(entry, 'refused');
}

/** Puts Nest's own warnings and errors in the same log. */
export function nestLogger(log: FastifyBaseLogger): LoggerService {
  return {
    log: () => undefined,
    warn: log.warn.bind(log),
    error: log.error.bind(log),
  };
}

class RequestLog extends LogController {
  constructor(private readonly logsSuccess: boolean) {
    super({ disableRequestLogging: true });
  }

  override requestCompleted(_: unknown, __: FastifyRequest, reply: FastifyReply): void {
    if (this.logsSuccess && reply.statusCode < 400) reply.log.debug(describe(reply), 'answered');
  }

  override streamError(err: NodeJS.ErrnoException, _: FastifyRequest, reply: FastifyReply): void {
    if (err.code !== 'ERR_STREAM_PREMATURE_CLOSE')
      reply.log.error({ ...describe(reply), err }, 'failed while answering');
  }
}

/** The route and its ids, and never the address as it was sent, which may hold a key. */
function describe({ request, statusCode, elapsedTime }: FastifyReply): object {
  const parameters = Object.entries(request.params ?? {}).filter(
    ([name, value]) => name !== 'key' && ID_OR_NUMBER.test(String(value)),
  );
  return {
    requestId: request.id,
    method: request.method,
    route: request.routeOptions.url ?? null,
    ...Object.fromEntries(parameters),
    keyId: (request as { caller?: { keyId: string | null } }).caller?.keyId,
    address: request.ip,
    status: statusCode,
    ms: Math.round(elapsedTime),
  };
}

/** A driver's error also carries the rows and the connection that it concerns. */
function describeError(error: Error): { type: string; message: string; stack: string } {
  return { type: error.name, message: error.message, stack: error.stack ?? '' };
}

function write(line: string): void {
  if (process.stderr.writableLength < MAX_UNWRITTEN_BYTES)
    process.stderr.write(line.replace(SECRETS, '[secret]'));
}
