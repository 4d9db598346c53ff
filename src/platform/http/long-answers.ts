import type { CallHandler, ExecutionContext, NestInterceptor } from '@nestjs/common';
import { isObject } from 'class-validator';
import type { FastifyReply } from 'fastify';
import { type Observable, mergeMap, of } from 'rxjs';
import { type Steps, inSlices } from '../time/slices.js';

const ITEMS_PER_STEP = 200;

/** An answer with a long list, such as an import's rows, is written in slices, so that no roll waits for it. */
export class LongAnswersInterceptor implements NestInterceptor {
  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    return next.handle().pipe(
      mergeMap((answer: unknown) => {
        if (!isObject(answer) || !Object.values(answer).some(isLongList)) return of(answer);
        void context
          .switchToHttp()
          .getResponse<FastifyReply>()
          .type('application/json; charset=utf-8');
        return inSlices(jsonOf(answer));
      }),
    );
  }
}

function isLongList(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length > ITEMS_PER_STEP;
}

function* jsonOf(answer: object): Steps<Buffer> {
  const parts: Buffer[] = [];
  for (const [name, value] of Object.entries(answer)) {
    if (value === undefined) continue;
    const start = `${parts.length === 0 ? '{' : ','}${JSON.stringify(name)}:`;
    if (!isLongList(value)) {
      parts.push(Buffer.from(start + JSON.stringify(value)));
      continue;
    }
    for (let from = 0; from < value.length; from += ITEMS_PER_STEP) {
      const items = JSON.stringify(value.slice(from, from + ITEMS_PER_STEP)).slice(1, -1);
      parts.push(Buffer.from(`${from === 0 ? `${start}[` : ','}${items}`));
      yield;
    }
    parts.push(Buffer.from(']'));
  }
  return Buffer.concat([...parts, Buffer.from('}')]);
}
