import type { IncomingMessage } from 'node:http';
import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { isLocalCall } from '../platform/http/local-calls.js';
import { Problem, notFound } from '../platform/http/problem.js';
import { isRead } from '../platform/http/reads.js';
import type { AuthenticatedRequest, Caller, ClubCaller, ClubFacts } from './caller.js';
import { DUTY_HOLDERS, Duties } from './duties.js';
import { ADMIN, KeyLookup, NOBODY } from './key-lookup.js';
import { type Owned, Owners } from './owners.js';
import { isOwnedId, readPathParameters } from './path-parameters.js';
import { RateLimits } from './rate-limits.js';
import { type RouteSpec, specOf } from './route.js';

interface Credentials {
  readonly spec: RouteSpec;
  /** Null without a key, and empty for an Authorization header of another form. */
  readonly secret: string | null;
  readonly secretInAddress: boolean;
  readonly reads: boolean;
  readonly parameters: Record<string, unknown>;
}

/** Checks every request against the keys that its route declares. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly keys: KeyLookup,
    private readonly duties: Duties,
    private readonly owners: Owners,
    private readonly limits: RateLimits,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const spec = specOf(context.getHandler());
    if (!spec) return false;
    const request = context.switchToHttp().getRequest<AuthenticatedRequest>();
    await this.check(request, spec);
    return true;
  }

  /** A request with a large body is checked before that arrives, and again after. */
  async check(request: AuthenticatedRequest, spec: RouteSpec): Promise<Caller | undefined> {
    if (spec.keys.includes('anyone')) {
      if (!isRead(request)) this.limits.charge(undefined, request);
      return undefined;
    }
    const credentials = credentialsOf(request, spec);
    // Whoever can open the embedded database's folder already has all that the admin has.
    const holder = isLocalCall(request) ? ADMIN : await this.holderOf(credentials);
    if (!request.caller) this.limits.charge(holder, request);
    return (request.caller = await this.admit(credentials, holder));
  }

  private async admit(
    credentials: Credentials,
    holder: Caller | undefined,
  ): Promise<Caller | ClubCaller> {
    const { spec, parameters } = credentials;
    const caller = checkKey(credentials, holder);
    const [thing, ...others] = Object.keys(parameters);
    if (thing === undefined) {
      checkRole(caller, spec);
      return caller;
    }
    if (caller.role === 'public' || caller.role === 'admin') checkRole(caller, spec);

    readPathParameters(parameters);
    const id = String(parameters[thing]);
    const club = caller.club ?? (await this.owners.clubOf(thing, id));
    // Without a key, a private club must look the same as none.
    if (caller.role === 'public' && !club?.public) throw keyNeeded();
    if (!club) throw notFound(`such ${thing}`);
    const owner = await this.ownedBy(club, thing, id);

    const onDuty =
      caller.role === 'member' && caller.playerId !== null && spec.duties
        ? await this.duties.at(caller.playerId, spec.duties, parameters)
        : undefined;
    if (!onDuty) checkRole(caller, spec);
    if (caller.role === 'table') checkOwnTable(caller, credentials);
    if (caller.role === 'match' && id !== caller.matchId)
      throw new Problem('forbidden', 'This key is for another match.');
    for (const other of others)
      if (isOwnedId(other)) await this.ownedBy(club, other, String(parameters[other]));
    if (spec.game && spec.game !== owner.game) {
      throw new Problem(
        'wrong-game',
        `This route is for ${spec.game}, and the night is one of ${String(owner.game)}.`,
      );
    }
    return {
      ...caller,
      club: { ...club, keyId: caller.keyId },
      ...onDuty,
      game: owner.game,
      isStillAllowed: () => this.wouldAdmit(credentials),
    };
  }

  private async ownedBy(club: ClubFacts, thing: string, id: string): Promise<Owned> {
    const owner = await this.owners.within(club, thing, id);
    if (!owner) throw notFound(`such ${thing}`);
    return owner;
  }

  private holderOf({ secret }: Credentials): Promise<Caller | undefined> | Caller {
    return secret === null ? NOBODY : this.keys.holderOf(secret);
  }

  /** A database that is away is no reason to turn a reader out. */
  private async wouldAdmit(credentials: Credentials): Promise<boolean> {
    try {
      await this.admit(credentials, await this.holderOf(credentials));
      return true;
    } catch (error) {
      return !(error instanceof Problem);
    }
  }
}

function credentialsOf(request: FastifyRequest, spec: RouteSpec): Credentials {
  const query = request.query as { key?: unknown };
  const inAddress = spec.keyInQuery && typeof query.key === 'string' ? query.key : null;
  if (inAddress !== null) delete query.key;

  const inHeader = secretInHeader(request.raw);
  return {
    spec,
    secret: inHeader ?? inAddress,
    secretInAddress: inHeader === null && inAddress !== null,
    reads: isRead(request),
    parameters: request.params as Record<string, unknown>,
  };
}

function secretInHeader({ headers: { authorization } }: IncomingMessage): string | null {
  return authorization === undefined ? null : (/^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? '');
}

function keyNeeded(detail = 'Send a key in the header "Authorization: Bearer <key>".'): Problem {
  return new Problem('unauthenticated', detail, {}, { 'www-authenticate': 'Bearer' });
}

function checkKey({ secret, secretInAddress }: Credentials, holder: Caller | undefined): Caller {
  if (!holder) {
    throw secret
      ? keyNeeded('The key is unknown, revoked or expired. Ask the organiser for a new one.')
      : keyNeeded();
  }
  if (holder.role === 'applicant')
    throw new Problem('not-approved', 'This key will work once an organiser has approved you.');
  if (secretInAddress && (holder.role === 'organiser' || holder.role === 'admin')) {
    throw new Problem(
      'forbidden',
      `An ${holder.role} key must not travel in an address. Send it in the Authorization header, or use a lesser key.`,
    );
  }
  return holder;
}

function checkRole({ role }: Caller, { keys, duties }: RouteSpec): void {
  if (keys.includes(role)) return;
  if (role === 'public') throw keyNeeded();
  if (role === 'member' && duties) {
    const holders = duties.map((duty) => DUTY_HOLDERS[duty]).join('; or ');
    throw new Problem('forbidden', `A member's key may do this only for ${holders}.`);
  }
  const allowed = keys.filter((key) => key !== 'public').join(', ');
  throw new Problem('forbidden', `This key's role is ${role}. Use one of: ${allowed}.`);
}

function checkOwnTable({ nightId, table }: Caller, { parameters, reads }: Credentials): void {
  if (parameters.night !== nightId) {
    throw new Problem('forbidden', "This table key is for another night. Scan tonight's card.");
  }
  if (!reads && 'table' in parameters && parameters.table !== table) {
    throw new Problem('forbidden', `This key keeps score for table ${String(table)} only.`);
  }
}
