import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { type Model, readModel } from './models.js';

/** Checks each `@Body()` and `@Query()` against the model that its parameter is declared as. */
export class ModelPipe implements PipeTransform {
  transform(value: unknown, { type, metatype }: ArgumentMetadata): unknown {
    if ((type !== 'body' && type !== 'query') || !isModel(metatype)) return value;
    return readModel(metatype, value === undefined ? {} : value);
  }
}

/** An uploaded file is declared as a Buffer, and is left to its route. */
export function isModel(type: unknown): type is Model {
  return typeof type === 'function' && type !== Buffer;
}
