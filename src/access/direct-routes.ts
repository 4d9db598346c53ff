import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { sendProblem } from '../platform/http/problem.filter.js';
import { AccessGuard } from './access.guard.js';
import type { ClubCaller } from './caller.js';
import { specOf } from './route.js';

type Answer = (caller: ClubCaller, request: FastifyRequest, reply: FastifyReply) => Promise<void>;

/** Takes a route past Nest's own pipeline, which is a fifteenth of the cost of a roll. */
@Injectable()
export class DirectRoutes {
  constructor(
    private readonly host: HttpAdapterHost<FastifyAdapter>,
    private readonly guard: AccessGuard,
  ) {}

  /** `answer` stands in for a controller's handler and its pipes. A request with a query still goes through Nest. */
  add(handler: object, answer: Answer): void {
    const spec = specOf(handler);
    this.host.httpAdapter.getInstance().addHook('onRoute', (route) => {
      if (!spec || Reflect.get(route.config ?? {}, 'spec') !== spec) return;
      const throughNest = route.handler;
      const serve = async (request: FastifyRequest, reply: FastifyReply): Promise<void> => {
        try {
          const caller = (await this.guard.check(request, spec)) as ClubCaller;
          await answer(caller, request, reply.status(spec.status ?? 200));
        } catch (error) {
          sendProblem(reply, error);
        }
      };
      route.handler = function (request, reply) {
        if (request.url.includes('?')) return throughNest.call(this, request, reply);
        void serve(request, reply);
        return undefined;
      };
    });
  }
}
