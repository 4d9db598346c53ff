import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
} from '@nestjs/common';
import { type Observable, from, lastValueFrom } from 'rxjs';
import type { AuthenticatedRequest, ClubCaller } from '../access/caller.js';
import { lockRosterExclusive } from '../clubs/locks.js';
import { type CataloguedRoute, RouteCatalogue } from '../openapi/route-catalogue.js';
import { Prisma, sqlIn } from '../platform/database/prisma.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import { Problem, invalid } from '../platform/http/problem.js';
import { namesTag } from '../platform/http/reads.js';
import { readBack } from './read-back.js';

/** The rows that a PATCH overwrites, by the path parameter that holds their id. */
const PATCHED_ROWS: Readonly<Record<string, string>> = {
  club: 'clubs WHERE id = $1::uuid',
  key: 'keys WHERE id = $1::uuid',
  match: 'streams WHERE id = $1::uuid',
  night: 'nights WHERE id = $1::uuid',
  player: 'players WHERE id IN ($1::uuid, (SELECT merged_into FROM players WHERE id = $1::uuid))',
  schedule: 'schedules WHERE id = $1::uuid',
  season: 'seasons WHERE id = $1::uuid',
  webhook: 'webhooks WHERE id = $1::uuid',
};

/** A row can be written and still read the same, so a lost race is first checked again. */
const TRIES = 5;

class LostRace extends Error {}

/**
 * Holds a PATCH to its `If-Match`. A tag is the hash of a whole answer, which cannot be read inside
 * the write's transaction. So the row's version is noted, then the tag is compared, and the write's
 * unit of work begins by locking the row and checking that its version is still the same.
 */
@Injectable()
export class IfMatchInterceptor implements NestInterceptor {
  constructor(
    private readonly routes: RouteCatalogue,
    private readonly prisma: Prisma,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const request = context.switchToHttp().getRequest<AuthenticatedRequest>();
    const held = request.headers['if-match'];
    const route = this.routes.of(context);
    if (held === undefined || route.method === 'get') return next.handle();
    if (route.method !== 'patch')
      throw invalid('', 'Only a PATCH takes If-Match. Send this request without it.');
    return from(this.patch(request, route, held, next));
  }

  private async patch(
    request: AuthenticatedRequest,
    { path }: CataloguedRoute,
    held: string,
    next: CallHandler,
  ): Promise<unknown> {
    const caller = request.caller as ClubCaller;
    const [thing = '', id] = Object.entries(request.params as object).at(-1) ?? [];
    const rows = PATCHED_ROWS[thing];
    if (!rows) throw new Error(`PATCHED_ROWS has no entry for ${path}.`);
    // Postgres gives a row a new xmin whenever it is updated.
    const versions = `SELECT xmin::text FROM ${rows} ORDER BY id`;

    for (let tries = 0; tries < TRIES; tries++) {
      const noted = JSON.stringify(await sqlIn(this.prisma)(versions, [id]));
      if (!namesTag(held, String((await readBack(request, path)).headers.etag))) break;

      let committed = false;
      const precondition = async (work: Work): Promise<void> => {
        if (committed) return;
        await lockRosterExclusive(work.transaction, caller.club);
        const found = await work.sql(`${versions} FOR NO KEY UPDATE`, [id]);
        if (JSON.stringify(found) !== noted) throw new LostRace();
        work.afterCommit(() => (committed = true));
      };
      const club = { ...caller.club, precondition };
      request.caller = { ...caller, club };
      try {
        return await lastValueFrom<unknown>(next.handle());
      } catch (error) {
        if (!(error instanceof LostRace)) throw error;
      }
    }
    throw new Problem(
      'changed-since',
      'This has changed since you read it. Read it again, and then make your change.',
    );
  }
}
