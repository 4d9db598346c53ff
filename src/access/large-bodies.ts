import { type Readable, Transform } from 'node:stream';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { streamsBody } from '../platform/http/bodies.js';
import { Quota } from '../platform/http/quota.js';
import { AccessGuard } from './access.guard.js';
import type { RouteSpec } from './route.js';

/** No more than a request's headers may take. Rolls stay below it, and pay nothing here. */
const SMALL_BYTES = 16 * 2 ** 10;
const SERVER_MIB = 64;
const CLUB_MIB = 16;

/** Guards run once a body is in memory. For a large one the key comes first, and then room for it. */
@Injectable()
export class LargeBodies implements OnModuleInit {
  private readonly bytes = new Quota({
    total: SERVER_MIB * 2 ** 20,
    share: CLUB_MIB * 2 ** 20,
    whenFull: `This server is receiving its limit of ${SERVER_MIB} MiB. Send this again in a moment.`,
    whenOverShare: () =>
      `One club may be sending ${CLUB_MIB} MiB at a time. Send this again when its other uploads are done.`,
  });

  constructor(
    private readonly host: HttpAdapterHost<FastifyAdapter>,
    private readonly guard: AccessGuard,
  ) {}

  onModuleInit(): void {
    this.host.httpAdapter.getInstance().addHook('preParsing', (request, reply, body, done) => {
      const { 'content-length': length, 'transfer-encoding': chunked } = request.headers;
      const isSmall = !chunked && Number(length ?? 0) <= SMALL_BYTES;
      if (isSmall || streamsBody(request.routeOptions.config)) done();
      else
        this.admit(request, reply, body).then((counted) => {
          done(null, counted);
        }, done);
    });
  }

  private async admit(
    request: FastifyRequest,
    reply: FastifyReply,
    body: Readable,
  ): Promise<Readable> {
    const { config, bodyLimit } = request.routeOptions;
    const { spec } = config as { spec?: RouteSpec };
    const club = (spec && (await this.guard.check(request, spec))?.club?.id) ?? null;

    let held = 0;
    const holdUpTo = (bytes: number): void => {
      // Once the sender has hung up, nothing would give them back.
      if (bytes <= SMALL_BYTES || reply.raw.destroyed) return;
      this.bytes.take(club, bytes - held);
      held = bytes;
    };
    reply.raw.once('close', () => {
      this.bytes.giveBack(club, held);
    });

    const length = request.headers['content-length'];
    if (length === undefined) return body.pipe(counting(holdUpTo));
    // A longer one is about to be refused as too large.
    if (Number(length) <= bodyLimit) holdUpTo(Number(length));
    return body;
  }
}

/** For a body that does not say how long it is. It fails with whatever `onTotal` throws. */
function counting(onTotal: (bytes: number) => void): Transform {
  let total = 0;
  return new Transform({
    transform(chunk: Buffer, _, done) {
      try {
        onTotal((total += chunk.length));
      } catch (error) {
        done(error as Error);
        return;
      }
      done(null, chunk);
    },
  });
}
