import { type ExecutionContext, Injectable, RequestMethod } from '@nestjs/common';
import { METHOD_METADATA, PATH_METADATA } from '@nestjs/common/constants.js';
import { ModulesContainer } from '@nestjs/core';
import { type RouteSpec, specOf } from '../access/route.js';
import type { Model } from '../platform/http/models.js';
import { hasParameterFrom, parameterModel } from '../platform/http/parameter-models.js';
import { keyOfRequest } from '../platform/idempotency/request-keys.js';

export interface CataloguedRoute {
  readonly method: string;
  /** With parameters in braces. */
  readonly path: string;
  /** The handler's name, which is also its operation id. */
  readonly name: string;
  /** The controller's name in words. */
  readonly tag: string;
  readonly spec: RouteSpec;
  readonly body: Model | undefined;
  readonly query: Model | undefined;
  /** Its handler has an `@Idempotency()` parameter. */
  readonly takesIdempotencyKey: boolean;
}

/** Every route of the application, read from the decorators that also run it. */
@Injectable()
export class RouteCatalogue {
  readonly all: readonly CataloguedRoute[];
  private readonly bySpec: ReadonlyMap<RouteSpec | undefined, CataloguedRoute>;

  constructor(modules: ModulesContainer) {
    this.all = [...modules.values()]
      .flatMap((module) => [...module.controllers.keys()] as Model[])
      .flatMap((controller) =>
        Object.getOwnPropertyNames(controller.prototype).flatMap(
          (name) => describe(controller, name) ?? [],
        ),
      );
    this.bySpec = new Map(this.all.map((route) => [route.spec, route]));
  }

  /** For a request that the access guard has let in, which it does only with a `@Route`. */
  of(context: ExecutionContext): CataloguedRoute {
    return this.bySpec.get(specOf(context.getHandler())) as CataloguedRoute;
  }
}

/** Calendar programs and monitors add parameters of their own, and nobody can stop them. */
export function refusesUnknownQuery({ method, path }: CataloguedRoute): boolean {
  return method !== 'get' || (path.startsWith('/v1/') && !path.endsWith('.ics'));
}

function describe(controller: Model, name: string): CataloguedRoute | undefined {
  const prototype = controller.prototype as Record<string, object>;
  const handler = prototype[name];
  const spec = handler && specOf(handler);
  if (!spec) return undefined;

  const segments = [controller, handler].map(
    (owner) => Reflect.getMetadata(PATH_METADATA, owner) as string,
  );

  return {
    method:
      RequestMethod[Reflect.getMetadata(METHOD_METADATA, handler) as RequestMethod].toLowerCase(),
    path: `/${segments.join('/').split('/').filter(Boolean).join('/')}`.replace(/:(\w+)/g, '{$1}'),
    name,
    tag:
      spec.tag ??
      controller.name
        .replace(/Controller$/, '')
        .replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
    spec,
    body: parameterModel(controller, name, 'body'),
    query: parameterModel(controller, name, 'query'),
    takesIdempotencyKey: hasParameterFrom(controller, name, keyOfRequest),
  };
}
