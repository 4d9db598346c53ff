import { type ExecutionContext, createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Game } from '../games/list.js';

/**
 * `public` is a request without a key to a public club; `anyone` needs no key and no club.
 * An `applicant` has asked to join, and no route lets her in.
 */
export type Role =
  | 'admin'
  | 'organiser'
  | 'scorekeeper'
  | 'table'
  | 'match'
  | 'member'
  | 'door'
  | 'viewer'
  | 'calendar'
  | 'join'
  | 'applicant'
  | 'public'
  | 'anyone';

export const ORGANISERS: readonly Role[] = ['organiser'];
export const SCOREKEEPERS: readonly Role[] = [...ORGANISERS, 'scorekeeper'];
/** A table key is held to its own night, and in writing to its own table. */
export const TABLE_KEEPERS: readonly Role[] = [...SCOREKEEPERS, 'table'];
export const MEMBERS: readonly Role[] = [...SCOREKEEPERS, 'member'];
/** A member key is held to the player it was made for. */
export const OWN_AFFAIRS: readonly Role[] = [...ORGANISERS, 'member'];
export const DOOR_KEEPERS: readonly Role[] = [...ORGANISERS, 'door'];
export const NAME_READERS: readonly Role[] = [...MEMBERS, 'door'];
export const SPECTATORS: readonly Role[] = [...NAME_READERS, 'viewer', 'public'];
export const NIGHT_SPECTATORS: readonly Role[] = [...SPECTATORS, 'table'];

/** Whether a role may see locations, RSVPs, money and key ids. */
export function belongsToClub(role: Role): boolean {
  return MEMBERS.includes(role);
}

/** A member's part in one night, which opens the routes that name it to her own key. */
export type Duty = 'host' | 'table' | 'card';

/** Whether the caller may mend what is locked and answer for others, in the night of the address. */
export function runsNight({ role, duty }: Caller): boolean {
  return role === 'organiser' || duty === 'host';
}

/** The columns that tie a table's or a match's key to whoever makes it. */
export function makerOfNightKey({ keyId, playerId, duty }: Caller): {
  madeBy: string | null;
  hostId: string | null;
} {
  return { madeBy: keyId, hostId: duty === 'host' ? playerId : null };
}

/** Whoever holds the request's key. */
export interface Caller {
  readonly role: Role;
  readonly keyId: string | null;
  readonly club: ClubFacts | null;
  readonly playerId: string | null;
  /** The duty that a member has on this route. Her role stays `member`. */
  readonly duty?: Duty;
  /** A table key's own. */
  readonly nightId: string | null;
  /** A table key's own, or where a member with the `table` duty sits. */
  readonly table: number | null;
  /** A match key is held to this match. */
  readonly matchId: string | null;
}

/** What nearly every request needs of a club. It comes with the look-up of the key. */
export interface ClubFacts {
  readonly id: string;
  readonly timeZone: string;
  readonly public: boolean;
  readonly merges: number;
  /** A club that was deleted may come back from an earlier file, under its old id but not under this. */
  readonly copyId: string;
}

/** A caller who has been let into the club that the route's first parameter belongs to. */
export interface ClubCaller extends Caller {
  /** It carries the caller's key into each unit of work, as the author of its club events. */
  readonly club: ClubFacts & { readonly keyId?: string | null };
  /** The game of the night or match in the address, if there is one. */
  readonly game: Game | null;
  /** For feeds, which outlive the first check. */
  readonly isStillAllowed: () => Promise<boolean>;
}

export interface AuthenticatedRequest extends FastifyRequest {
  caller?: Caller;
}

/** A ClubCaller on a route with parameters, and a Caller on one without. */
export const CurrentCaller = createParamDecorator(
  (_: unknown, context: ExecutionContext) =>
    context.switchToHttp().getRequest<AuthenticatedRequest>().caller,
);
