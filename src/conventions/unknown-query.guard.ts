import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { invalid, pointerTo } from '../platform/http/problem.js';
import { isRead } from '../platform/http/reads.js';
import { RouteCatalogue, refusesUnknownQuery } from '../openapi/route-catalogue.js';

/** Refuses a query on a route that takes none. Where a route has a query model, the pipe checks by that. */
@Injectable()
export class UnknownQueryGuard implements CanActivate {
  constructor(private readonly routes: RouteCatalogue) {}

  canActivate(context: ExecutionContext): boolean {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const route = this.routes.of(context);
    if (!refusesUnknownQuery(route)) return true;

    // Libraries add names like `_` to a read, to get past caches.
    const given = Object.entries(request.query as object).filter(
      ([name]) => !(isRead(request) && name.startsWith('_')),
    );
    request.query = Object.fromEntries(given);
    const [name] = given[0] ?? [];
    if (name === undefined || route.query) return true;
    throw invalid(pointerTo('', name), 'Is not a known query parameter. This route takes none.');
  }
}
