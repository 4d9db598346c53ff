import { HttpCode, SetMetadata, applyDecorators } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { Game } from '../games/list.js';
import type { ProblemCode } from '../platform/http/problem-codes.js';
import type { Schema, Shape } from '../platform/http/shapes.js';
import type { Duty, Role } from './caller.js';

/** A body that is not JSON. */
export interface Media {
  readonly mediaTypes: readonly string[];
  readonly example: string;
  readonly description?: string;
  /** Of each message, in a feed. */
  readonly eventSchema?: Schema;
}

/** What the guard enforces and the OpenAPI document says. A route without one is shut. */
export interface RouteSpec {
  readonly summary: string;
  readonly description?: string;
  /** Its group in the document. The controller's name in words, by default. */
  readonly tag?: string;
  readonly keys: readonly Role[];
  /** Lets in a member's own key too, if she has one of these in the night or match of the address. */
  readonly duties?: readonly Duty[];
  /** For feeds that a browser or a calendar opens by their address. */
  readonly keyInQuery?: boolean;
  /** A night of any other game is refused. */
  readonly game?: Game;
  /** Of the JSON body. */
  readonly example?: object;
  /** Takes a file as its body, declared as `@Body() file: Buffer`. */
  readonly upload?: Media;
  /** The upload is too large for memory. The handler reads the raw request, and limits it itself. */
  readonly streamsUpload?: boolean;
  /** 200 by default. A route that answers 201 answers a repeat with 200. */
  readonly status?: 201 | 202 | 204;
  readonly answer: Shape | Media | null;
  /** Beyond those that every route of its sort can give. */
  readonly refusals?: readonly ProblemCode[];
}

const ROUTE_SPEC = Symbol('route spec');

export function Route(spec: RouteSpec): MethodDecorator {
  return applyDecorators(
    SetMetadata(ROUTE_SPEC, spec),
    HttpCode(spec.status ?? 200),
    RouteConfig({ spec, upload: spec.upload !== undefined, streams: spec.streamsUpload }),
  );
}

export function specOf(handler: object): RouteSpec | undefined {
  return Reflect.getMetadata(ROUTE_SPEC, handler) as RouteSpec | undefined;
}
