import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { ROUTE_ARGS_METADATA } from '@nestjs/common/constants.js';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum.js';
import { type Model, readModel } from './models.js';

/** Checks each `@Body()` and `@Query()` against the model that its parameter is declared as. */
export class ModelPipe implements PipeTransform {
  transform(value: unknown, { type, metatype }: ArgumentMetadata): unknown {
    if ((type !== 'body' && type !== 'query') || !isModel(metatype)) return value;
    return readModel(metatype, value === undefined ? {} : value);
  }
}

/** An uploaded file is declared as a Buffer, and is left to its route. */
function isModel(type: unknown): type is Model {
  return typeof type === 'function' && type !== Buffer;
}

const SOURCES = { body: RouteParamtypes.BODY, query: RouteParamtypes.QUERY };

/** The model that a controller's handler declares its body or its query as. */
export function parameterModel(
  controller: Model,
  handler: string,
  source: keyof typeof SOURCES,
): Model | undefined {
  const sources = (Reflect.getMetadata(ROUTE_ARGS_METADATA, controller, handler) ?? {}) as object;
  const types = Reflect.getMetadata(
    'design:paramtypes',
    controller.prototype as object,
    handler,
  ) as unknown[];
  return types.filter((_, index) => `${SOURCES[source]}:${index}` in sources).find(isModel);
}

/** Whether a handler has a parameter whose decorator was made from `factory`. */
export function hasParameterFrom(controller: Model, handler: string, factory: unknown): boolean {
  const sources = (Reflect.getMetadata(ROUTE_ARGS_METADATA, controller, handler) ?? {}) as object;
  return Object.values(sources).some((each: { factory?: unknown }) => each.factory === factory);
}
