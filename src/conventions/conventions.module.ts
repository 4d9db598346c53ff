import { Module } from '@nestjs/common';
import { APP_GUARD, APP_INTERCEPTOR } from '@nestjs/core';
import { RouteCatalogue } from '../openapi/route-catalogue.js';
import { LongAnswersInterceptor } from '../platform/http/long-answers.js';
import { IdempotencyInterceptor } from './idempotency.interceptor.js';
import { IfMatchInterceptor } from './if-match.interceptor.js';
import { UnknownQueryGuard } from './unknown-query.guard.js';

/** What docs/api.md promises of every route, once its key has been checked. */
@Module({
  providers: [
    RouteCatalogue,
    { provide: APP_GUARD, useClass: UnknownQueryGuard },
    { provide: APP_INTERCEPTOR, useClass: LongAnswersInterceptor },
    // In this order, or the retry of a PATCH would be refused for the change that it made itself.
    { provide: APP_INTERCEPTOR, useClass: IdempotencyInterceptor },
    { provide: APP_INTERCEPTOR, useClass: IfMatchInterceptor },
  ],
})
export class ConventionsModule {}
