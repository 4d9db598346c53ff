import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
} from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type Observable, from, lastValueFrom, map } from 'rxjs';
import type { AuthenticatedRequest } from '../access/caller.js';
import { type CataloguedRoute, RouteCatalogue } from '../openapi/route-catalogue.js';
import { type KeyedRequest, keyInHeader } from '../platform/idempotency/request-keys.js';
import { Repeat, Retries } from '../platform/idempotency/retries.js';
import { presentStateOf } from './present-state.js';
import { readBack } from './read-back.js';

/** Many strangers share a key of these roles, so one's `Idempotency-Key` must not stand for another's. */
const SHARED_ROLES: readonly string[] = ['public', 'join'];

type Request = AuthenticatedRequest & KeyedRequest;

/** Gives every write the `Idempotency-Key` header, and answers every repeat with 200. */
@Injectable()
export class IdempotencyInterceptor implements NestInterceptor {
  constructor(
    private readonly routes: RouteCatalogue,
    private readonly retries: Retries,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const request = context.switchToHttp().getRequest<Request>();
    const route = this.routes.of(context);
    if (route.method === 'get') return next.handle();

    const text = request.headers['idempotency-key'];
    const answers =
      text === undefined ? next.handle() : from(this.once(request, route, String(text), next));
    return answers.pipe(
      map((answer: unknown): unknown => {
        if (!(answer instanceof Repeat)) return answer;
        void context.switchToHttp().getResponse<FastifyReply>().status(200);
        return answer.body;
      }),
    );
  }

  /**
   * A handler with an `@Idempotency()` parameter stores the key in its own commit, and answers its
   * own repeats. Any other write does no harm by running twice at once, so its key is stored after it.
   */
  private async once(
    request: Request,
    route: CataloguedRoute,
    text: string,
    next: CallHandler,
  ): Promise<unknown> {
    const { caller } = request;
    const sender = caller?.keyId ?? caller?.role ?? 'public';
    const key = keyInHeader(request, text, sender, SHARED_ROLES.includes(caller?.role ?? 'public'));
    const query = request.query as { dryRun?: string };
    const handle = (): Promise<unknown> => lastValueFrom<unknown>(next.handle());
    if (query.dryRun === 'true') return handle();

    request.idempotencyKey = key;
    if (!(await this.retries.isRepeat(key))) {
      const answer = await handle();
      await this.retries.remember(key, caller?.club ?? null);
      return answer;
    }

    if (route.takesIdempotencyKey) return handle();
    if (!route.spec.answer) return undefined;
    const present = presentStateOf(route, this.routes.all);
    if (present)
      return { ...present.emptyLists, ...(await readBack(request, present.path)).json<object>() };
    // An import's report can only be made by reading its file again.
    if (route.spec.upload) query.dryRun = 'true';
    return handle();
  }
}
