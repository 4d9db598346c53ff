import { type ExecutionContext, createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Game } from '../games/game.js';
import type { Role } from './roles.js';

/** Whoever holds the request's key. */
export interface Caller {
  readonly role: Role;
  readonly keyId: string | null;
  readonly club: ClubFacts | null;
  readonly playerId: string | null;
  /** These two are a table key's own. */
  readonly nightId: string | null;
  readonly table: number | null;
}

/** What nearly every request needs of a club. It comes with the look-up of the key. */
export interface ClubFacts {
  readonly id: string;
  readonly timeZone: string;
  readonly public: boolean;
  readonly merges: number;
}

/** A caller who has been let into the club that the route's first parameter belongs to. */
export interface Visit extends Caller {
  readonly club: ClubFacts;
  /** The game of the night or match in the address, if there is one. */
  readonly game: Game | null;
  /** For feeds, which outlive the check at the door. */
  readonly isStillAllowed: () => Promise<boolean>;
}

export interface AdmittedRequest extends FastifyRequest {
  caller?: Caller;
}

/** The Visit on a route with parameters, and the Caller on one without. */
export const Admitted = createParamDecorator(
  (_: unknown, context: ExecutionContext) =>
    context.switchToHttp().getRequest<AdmittedRequest>().caller,
);
